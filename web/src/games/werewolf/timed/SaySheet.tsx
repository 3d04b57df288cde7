import { useSignal } from "@preact/signals";
import type { Statement } from "../../../protocol.gen.ts";
import { GameChatButton } from "../../../room/GameChat.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Segments, Select } from "../../../ui/fields.tsx";
import { useSettling } from "../../../ui/settling.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { Table } from "../../../ui/Table.tsx";
import { ActionButton } from "../../parts/Action.tsx";
import { wordsFor } from "../messages/index.ts";
import { t } from "../knowledge/phrasing/messages/index.ts";
import { plainly } from "../knowledge/phrasing/phrasing.ts";
import { claimsIn } from "../talk/speech.ts";
import { Choices } from "../village/Choices.tsx";
import { tilesOf } from "../village/tiles.tsx";
import type { TimedGame } from "./useTimed.ts";

type Kind = keyof typeof t.saying.kinds;
type Reason = keyof typeof t.saying.reasons;
type Draft = Statement & { kind: Kind; reason?: Reason | null };

const KINDS: Kind[] = ["claim", "report", "suspect", "trust", "vote", "ask", "decline"];
const AGAINST: Reason[] = [
  "hunch",
  "named-wolf",
  "rival-claim",
  "false-claim",
  "voted-out-innocent",
  "spared-wolf",
  "accused-me",
];
const REASONS: Partial<Record<Kind, Reason[]>> = {
  suspect: AGAINST,
  vote: AGAINST,
  trust: ["hunch", "cleared", "sole-claim", "voted-for-wolf"],
};

interface SayProps {
  game: TimedGame;
  /** How many more statements this player may make today. */
  left: number;
  onClose: () => void;
}

/** Puts a statement together. It reads no secret, so a liar has the same screen as anybody. */
export function SaySheet({ game, left, onClose }: SayProps) {
  const draft = useSignal<Draft | null>(null), isSending = useSignal(false);
  const statement = draft.value, text = t.saying;
  const { powers, nights } = game.view.phrasebook!;
  useSettling(statement?.kind);

  function begin(kind: Kind) {
    const claim = claimsIn(game.log).find(({ speaker }) => game.players[speaker]!.isMe);
    const offered = powers.find(({ role }) => role === claim?.role) ??
      powers.find(({ hasFinding }) => hasFinding) ?? powers[0];
    draft.value = kind === "report" ? { kind, power: offered!.power, night: nights } : { kind };
  }

  async function send() {
    isSending.value = true;
    if (await game.move({ type: "speak", prompt: game.view.promptId, statement: statement! })) {
      onClose();
    }
    isSending.value = false;
  }

  if (!statement) {
    return (
      <Sheet title={t.talk.say} onClose={onClose}>
        <div class="say-choices">
          {KINDS.filter((kind) => kind !== "report" || powers.length > 0).map((kind) => (
            <Button
              key={kind}
              onClick={() => begin(kind)}
            >
              {text.kinds[kind]}
            </Button>
          ))}
        </div>
        <p class="note">{text.mayLie} {text.left(left)}</p>
        <GameChatButton />
      </Sheet>
    );
  }
  const missing = missingFrom(statement, game);
  const change = (part: Partial<Draft>) => draft.value = { ...statement, ...part };
  return (
    <Sheet title={text.kinds[statement.kind]} onClose={onClose}>
      {statement.kind === "claim"
        ? <Roles {...{ game, statement, change }} />
        : statement.kind !== "decline" && <About {...{ game, statement, change }} />}
      <div class="say-preview list">
        {statement.kind === "report" && <Finding {...{ game, statement, change }} />}
        {REASONS[statement.kind] && (
          <Select
            label={text.why}
            options={[null, ...REASONS[statement.kind]!]}
            value={statement.reason ?? null}
            describe={(reason) => reason ? text.reasons[reason] : text.noReason}
            onChange={(reason) => change({ reason })}
          />
        )}
        <p role="status">{missing ?? t.werewolf.quoted(plainly(statement, game.nameOf))}</p>
        <div class="row">
          <Button icon="back" onClick={() => draft.value = null}>{t.shell.back}</Button>
          <ActionButton
            action={{ label: text.send, run: missing || isSending.value ? undefined : send }}
          />
        </div>
      </div>
    </Sheet>
  );
}

interface PartProps {
  game: TimedGame;
  statement: Statement;
  change: (part: Partial<Draft>) => void;
}

function Roles({ game, statement, change }: PartProps) {
  const { roles } = game.view.phrasebook!;
  return (
    <Choices
      label={t.saying.pickRole}
      picking={{
        targets: [...roles.keys()],
        selected: [roles.indexOf(statement.role!)],
        tap: (at) => change({ role: roles[at] }),
      }}
      nameOf={(at) => t.roles[roles[at]!].name}
      pictureOf={(at) => roles[at]!}
    />
  );
}

/** The player whom it is about. A report can be about the dead, and has a power and a night. */
function About({ game, statement, change }: PartProps) {
  const { powers, nights } = game.view.phrasebook!, text = t.saying;
  const isReport = statement.kind === "report";
  const players = game.players.filter(({ alive, isMe }) => isReport || alive && !isMe);
  return (
    <>
      {isReport && powers.length > 1 && (
        <Select
          label={text.what}
          options={powers.map(({ power }) => power)}
          value={statement.power!}
          describe={(power) => wordsFor(`report:${power}`)!.label}
          onChange={(power) => change({ power, foundWolf: null })}
        />
      )}
      {isReport && nights > 1 && (
        <Select
          label={text.when}
          options={Array.from({ length: nights }, (_, at) => at + 1)}
          value={statement.night!}
          describe={t.werewolf.night}
          onChange={(night) => change({ night })}
        />
      )}
      <Table
        label={t.parts.players}
        tiles={tilesOf(game.players)}
        picking={{
          targets: players.map(({ position }) => position),
          selected: [statement.player ?? -1],
          tap: (player) => change({ player }),
        }}
      />
    </>
  );
}

function Finding({ game, statement, change }: PartProps) {
  if (!hasFinding(statement, game)) return null;
  return (
    <Segments
      label={t.saying.pickFinding}
      options={[true, false]}
      value={statement.foundWolf}
      describe={(found) => found ? t.saying.wolf : t.saying.noWolf}
      onChange={(foundWolf) => change({ foundWolf })}
    />
  );
}

const hasFinding = ({ power }: Statement, { view }: TimedGame) =>
  view.phrasebook!.powers.some((offered) => offered.power === power && offered.hasFinding);

/** What the player has yet to pick, if anything. */
function missingFrom(statement: Statement, game: TimedGame) {
  const { kind, role, player, foundWolf } = statement;
  if (kind === "decline") return null;
  if (kind === "claim") return role ? null : t.saying.pickRole;
  if (player === undefined) return t.parts.pick;
  return hasFinding(statement, game) && typeof foundWolf !== "boolean"
    ? t.saying.pickFinding
    : null;
}
