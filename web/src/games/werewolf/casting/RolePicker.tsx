import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { explain } from "../../../messages/index.ts";
import type { RoleFacts } from "../../../protocol.gen.ts";
import { Button } from "../../../ui/Button.tsx";
import { Table } from "../../../ui/Table.tsx";
import { Portrait } from "../art/Portrait.tsx";
import { useRuleBook } from "../knowledge/useRuleBook.ts";
import { t } from "../messages/index.ts";
import { Groups } from "./Groups.tsx";
import { SpareCards } from "./SpareCards.tsx";
import { useSetup } from "./useSetup.ts";

/** A grid of all the roles. A tap puts one in or takes it out, and says what it does. */
export function RolePicker({ children }: { children?: ComponentChildren }) {
  const { settings: { cast }, preview, change } = useSetup();
  const reference = useRuleBook(), tapped = useSignal(0), text = t.casting;
  if (!reference) return <p class="note">{t.shell.loading}</p>;
  const roles = Object.keys(text.kinds).flatMap((kind) =>
    reference.roles.filter((facts) => facts.kind === kind && facts.role !== "villager")
  );
  const countOf = ({ role }: RoleFacts) => cast[role] ?? 0;

  function step({ role, most, fewest }: RoleFacts, direction: 1 | -1) {
    change(({ cast: { [role]: before = 0, ...others }, cards }) => {
      const after = Math.min(before + direction * (fewest ?? 1), most);
      return after > 0
        ? { cast: { ...others, [role]: after } }
        : { cast: others, cards: cards.filter(({ owner }) => owner !== role) };
    });
  }

  function tap(at: number) {
    const facts = roles[tapped.value = at]!;
    if (countOf(facts) === 0) step(facts, 1);
    else if (!comesInNumbers(facts)) step(facts, -1);
  }

  const tiles = roles.map((facts, id) => ({
    id,
    name: t.roles[facts.role].name,
    picture: <Portrait of={facts.role} size="small" />,
    count: countOf(facts) > 1
      ? { value: countOf(facts), label: t.werewolf.copies(countOf(facts)) }
      : undefined,
  }));
  const selected = tiles.map(({ id }) => id).filter((id) => countOf(roles[id]!) > 0);
  const shown = roles[tapped.value]!, [problem] = preview?.problems ?? [];
  return (
    <>
      <Table label={text.pickRoles} tiles={tiles} picking={{ selected, tap }} />
      {cast.thief && <SpareCards owner="thief" />}
      {cast.actor && <SpareCards owner="actor" />}
      {cast["prejudiced-manipulator"] && <Groups />}
      {children}
      <Button look="quiet" onClick={() => change(() => ({ cast: {}, cards: [] }))}>
        {text.clearCast}
      </Button>
      <div class="setup-verdict" role="status">
        <RoleAtHand
          facts={shown}
          count={countOf(shown)}
          step={(direction) => step(shown, direction)}
        />
        {problem
          ? <p class="setup-problem">{explain(problem)}</p>
          : preview && <p>{text.castIsSound(preview.players, preview.cast?.villager ?? 0)}</p>}
      </div>
    </>
  );
}

const comesInNumbers = ({ most, fewest }: RoleFacts) => most > (fewest ?? 1);

interface RoleAtHandProps {
  facts: RoleFacts;
  count: number;
  step: (direction: 1 | -1) => void;
}

function RoleAtHand({ facts, count, step }: RoleAtHandProps) {
  const { name, power } = t.roles[facts.role], { recommendedPlayers, most } = facts;
  const players = useSetup().preview?.players ?? 0, text = t.casting;
  return (
    <div class="row setup-role" role="group" aria-label={name}>
      <div class="grow">
        <strong>{name}</strong>
        <p class="note">
          {power} {recommendedPlayers !== null && players < recommendedPlayers &&
            text.bestFrom(recommendedPlayers)}
        </p>
      </div>
      {comesInNumbers(facts) && (
        <div class="setup-stepper">
          <button
            type="button"
            aria-label={text.fewer(name)}
            disabled={count === 0}
            onClick={() => step(-1)}
          >
            −
          </button>
          <output>{count}</output>
          <button
            type="button"
            aria-label={text.more(name)}
            disabled={count >= most}
            onClick={() => step(1)}
          >
            +
          </button>
        </div>
      )}
    </div>
  );
}
