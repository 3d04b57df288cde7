import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import type { Forecast, Player } from "../../../../protocol.gen.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Segments, Select, TextField } from "../../../../ui/fields.tsx";
import { Sheet } from "../../../../ui/Sheet.tsx";
import { ActionButton } from "../../../parts/Action.tsx";
import type { Correction } from "../../knowledge/corrections.ts";
import { timeOf } from "../../knowledge/entries.ts";
import { choiceOf, isOwnCall } from "../../knowledge/sentences.ts";
import { useRuleBook } from "../../knowledge/useRuleBook.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { type AnyRole, roleOf, wordsOf } from "../../messages/roleWords.ts";
import { useConsole } from "../useGameMaster.ts";
import { hasMark } from "./boardNotes.ts";
import { IsPrivate } from "./Covered.tsx";
import { ForecastSheet } from "./Forecast.tsx";
import { usePassRound } from "./PassRound.tsx";
import { useOneAtATime } from "./useOneAtATime.ts";

const LONGEST_NOTE = 300;

/** Every correction is previewed. Render `sheet`, and call `preview`. */
export function useCorrection(onDone: () => void) {
  const { command, latestForecast } = useConsole();
  const { once } = useOneAtATime();
  const pending = useSignal<{ correction: Correction; forecast: Forecast } | null>(null);
  const send = (correction: Correction, isPreview: boolean) =>
    command({ type: "amend", correction, isPreview });

  const preview = (correction: Correction) =>
    once(async () => {
      const forecast = await send(correction, true) && latestForecast();
      pending.value = forecast ? { correction, forecast } : null;
    });

  const confirm = (correction: Correction) =>
    once(async () => {
      if (await send(correction, false)) onDone();
      pending.value = null;
    });

  const shown = pending.value;
  const sheet = shown && (
    <ForecastSheet
      forecast={shown.forecast}
      onConfirm={() => confirm(shown.correction)}
      onClose={() => pending.value = null}
    />
  );
  return { preview, sheet };
}

interface ToolsProps {
  player: Player;
  preview: (correction: Correction) => void;
}

/** All that the master can change about one player. */
export function PlayerSheet({ player, onClose }: { player: Player; onClose: () => void }) {
  const { nameOf } = useConsole();
  const { preview, sheet } = useCorrection(onClose);
  const passRound = usePassRound();
  const { position } = player;
  return (
    <>
      <Sheet title={`${nameOf(position)} · ${wordsOf(roleOf(player)).name}`} onClose={onClose}>
        <CardTools player={player} preview={preview} />
        <Button icon="eye" onClick={() => passRound([position])}>
          {t.master.correct.showCard(nameOf(position))}
        </Button>
        <LifeTools player={player} preview={preview} />
        <MarkTools player={player} preview={preview} />
      </Sheet>
      {sheet}
    </>
  );
}

function CardTools({ player: { position: player, side }, preview }: ToolsProps) {
  const { desk, players, nameOf } = useConsole();
  const text = t.master.correct;
  const others = players.map(({ position }) => position).filter((other) => other !== player);
  const roles: AnyRole[] = [
    ...desk.ownRoles,
    ...useRuleBook()?.roles.map(({ role }) => role) ?? [],
  ];
  const change = (role: AnyRole): Correction =>
    typeof role === "string"
      ? { type: "change-role", player, role }
      : { type: "give-own-role", player, name: role.name };
  return (
    <div class="list roll">
      <Select
        label={text.swap}
        value={null}
        options={[null, ...others]}
        describe={(other) => other === null ? text.choose : nameOf(other)}
        onChange={(other) => other !== null && preview({ type: "swap-cards", player, other })}
      />
      <Select
        label={text.role}
        value={null}
        options={[null, ...roles]}
        describe={(role) => role ? wordsOf(role).name : text.choose}
        onChange={(role) => role && preview(change(role))}
      />
      <Segments
        label={text.side}
        value={side}
        options={["villagers", "werewolves"] as const}
        describe={(option) => t.werewolf.sides[option]}
        onChange={(to) => to !== side && preview({ type: "change-side", player, side: to })}
      />
    </div>
  );
}

function LifeTools({ player: { position: player, alive, diedOf }, preview }: ToolsProps) {
  const counts = useConsole().desk.board!.counts[player]!;
  const isSpent = (potion: string) => counts.some(({ topic, count }) => topic === potion && !count);
  const text = t.master.correct;
  const button = (label: string, correction: Correction) => (
    <ActionButton
      look="plain"
      action={{ label, run: () => preview(correction) }}
    />
  );
  const restore = (potion: "life" | "death" | null) =>
    button(text.restore[potion ?? "all"], { type: "restore-power", player, potion });
  if (alive === false) {
    return button(diedOf === "left" ? text.bringBack : text.revive, { type: "revive", player });
  }
  return (
    <>
      <div class="button-pair">
        {button(text.kill, { type: "kill-player", player, hasEffects: true })}
        {button(text.killQuietly, { type: "kill-player", player, hasEffects: false })}
      </div>
      <p class="note">{text.killHint}</p>
      {restore(null)}
      {isSpent("life-potion") && restore("life")}
      {isSpent("death-potion") && restore("death")}
    </>
  );
}

function MarkTools({ player, preview }: ToolsProps) {
  const marks = useConsole().desk.marks
    .filter((mark) => player.alive !== false || hasMark(player, mark));
  if (marks.length === 0) return null;
  return (
    <>
      <h3>{t.master.correct.marks}</h3>
      <div class="marks">
        {marks.map((mark) => (
          <button
            key={mark}
            type="button"
            aria-pressed={hasMark(player, mark)}
            onClick={() =>
              preview({
                type: "set-mark",
                player: player.position,
                mark,
                isOn: !hasMark(player, mark),
              })}
          >
            {wordsFor(`mark:${mark}`)}
          </button>
        ))}
      </div>
    </>
  );
}

/** The master's own notes, and what their made-up roles have chosen lately. */
export function Notes() {
  const { plays, square, nameOf } = useConsole();
  const typed = useSignal("");
  const { preview, sheet } = useCorrection(() => typed.value = "");
  const text = t.master.correct;
  const noted = plays.map(({ outcome }) => outcome).filter(({ call, turn, correction }) =>
    correction?.type === "write-note" || (isOwnCall(call) && turn === square!.turn)
  );

  function submit(event: Event) {
    event.preventDefault();
    if (typed.value.trim()) preview({ type: "write-note", text: typed.value.trim() });
  }

  return (
    <>
      <ul class="list">
        {noted.map((outcome) => (
          <li key={outcome.tick} class="note aside" dir="auto">
            {t.werewolf.when(timeOf(outcome), choiceOf(outcome, nameOf).join(" "))}
          </li>
        ))}
      </ul>
      <form class="row note-form" onSubmit={submit}>
        <TextField kind="title" label={text.note} value={typed} maxLength={LONGEST_NOTE} />
        <Button type="submit" disabled={!typed.value.trim()}>{text.addNote}</Button>
      </form>
      {sheet}
    </>
  );
}

/** With open eyes it is offered only if everybody could count the wolves for themselves. */
export function EndAsDecided() {
  const { desk, square, options } = useConsole(), isPrivate = useContext(IsPrivate);
  const { preview, sheet } = useCorrection(() => {}), text = t.master.decided;
  const isCommonKnowledge = options.revealOnDeath !== false &&
    !square!.cast?.["vile-father-of-wolves"];
  if (!desk.isDecided || !(isPrivate || isCommonKnowledge)) return null;
  return (
    <div class="row vote-tools">
      <p class="note grow">{text.note}</p>
      <ActionButton
        look="plain"
        action={{ label: text.end, run: () => preview({ type: "end-as-decided" }) }}
      />
      {sheet}
    </div>
  );
}
