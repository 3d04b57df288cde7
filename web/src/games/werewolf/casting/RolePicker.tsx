import type { RoleFacts } from "../../../protocol.gen.ts";
import { Button } from "../../../ui/Button.tsx";
import { Portrait } from "../art/Portrait.tsx";
import { useRuleBook } from "../knowledge/useRuleBook.ts";
import { t } from "../messages/index.ts";
import { Disclosure } from "./Disclosure.tsx";
import { Groups } from "./Groups.tsx";
import { SpareCards } from "./SpareCards.tsx";
import { useSetup } from "./useSetup.ts";

export function RolePicker({ expanded }: { expanded?: boolean }) {
  const { change } = useSetup();
  const reference = useRuleBook();
  if (!reference) return <p class="note">{t.shell.loading}</p>;
  const roles = reference.roles.filter(({ role }) => role !== "villager");
  return (
    <div>
      {Object.entries(t.casting.kinds).map(([kind, title]) => (
        <Disclosure key={kind} title={title} open={expanded}>
          {roles.filter((facts) =>
            facts.kind === kind
          ).map((facts) => <RoleStepper key={facts.role} {...facts} />)}
        </Disclosure>
      ))}
      <Button look="quiet" onClick={() => change(() => ({ cast: {}, cards: [] }))}>
        {t.casting.clearCast}
      </Button>
    </div>
  );
}

function RoleStepper({ role, most, fewest, recommendedPlayers }: RoleFacts) {
  const { settings, preview, change } = useSetup();
  const { name, power } = t.roles[role];
  const text = t.casting;
  const count = settings.cast[role] ?? 0;
  const players = preview?.players ?? 0;

  function step(direction: 1 | -1) {
    change(({ cast: { [role]: before = 0, ...others }, cards }) => {
      const after = Math.min(before + direction * (fewest ?? 1), most);
      return after > 0
        ? { cast: { ...others, [role]: after } }
        : { cast: others, cards: cards.filter(({ owner }) => owner !== role) };
    });
  }

  return (
    <div class="setup-role" role="group" aria-label={name} data-chosen={count > 0}>
      <div class="row">
        <Portrait of={role} size="medium" />
        <strong class="grow">{name}</strong>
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
      </div>
      <p class="note">
        {power}{" "}
        {recommendedPlayers !== null && players < recommendedPlayers && (
          <em>{text.bestFrom(recommendedPlayers)}</em>
        )}
      </p>
      {count > 0 && (role === "thief" || role === "actor") && <SpareCards owner={role} />}
      {count > 0 && role === "prejudiced-manipulator" && <Groups />}
    </div>
  );
}
