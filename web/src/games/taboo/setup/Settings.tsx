import { upTo } from "../../../lists.ts";
import { Select } from "../../../ui/fields.tsx";
import { including, useHouseRules } from "../../parts/useHouseRules.tsx";
import { t } from "../messages/index.ts";

const MOST_TEAMS = 4;
const MOST_TURNS = 8;
const USUAL_SECONDS = [30, 45, 60, 75, 90, 120, 150, 180];
const SWITCHES = [
  "freeSkips",
  "hostControls",
  "lateJoin",
  "equalTurns",
  "reviewsTurns",
  "pausesForGiver",
] as const;

export function TabooSettings({ editable }: { editable: boolean }) {
  const { settings, change, disabled, toggle, number } = useHouseRules<"taboo">(editable);
  const text = t.tabooSetup;
  return (
    <>
      <Select
        label={text.teams}
        value={settings.teams}
        options={upTo(MOST_TEAMS)}
        describe={String}
        disabled={disabled}
        onChange={(teams) => change(() => ({ teams, lineup: {} }))}
      />
      {number("turnSeconds", text.turnSeconds, USUAL_SECONDS)}
      {number(
        "turnsEach",
        settings.onePhone && settings.justTeams ? text.turnsForEachTeam : text.turnsEach,
        upTo(MOST_TURNS),
      )}
      <Select
        label={text.forbiddenWords}
        value={settings.forbiddenWords}
        options={[null, ...including([0, 1, 2, 3, 4], settings.forbiddenWords).reverse()]}
        describe={(count) => count === null ? text.allWords : String(count)}
        disabled={disabled}
        onChange={(forbiddenWords) => change(() => ({ forbiddenWords }))}
      />
      <h3>{text.duringTheGame}</h3>
      {SWITCHES.map((rule) => toggle(rule, text.rules[rule]))}
    </>
  );
}
