import { t } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { Select, Switch } from "../../../ui/fields.tsx";
import { Decks } from "./Decks.tsx";
import { upTo } from "./lineup.ts";
import { useSetup } from "./useSetup.ts";

const MOST_TEAMS = 4;
const MOST_TURNS = 8;
const USUAL_SECONDS = [30, 45, 60, 75, 90, 120, 150, 180];
const SWITCHES = ["lateJoin", "equalTurns", "reviewsTurns", "pausesForGiver"] as const;

export function TabooSettings({ editable }: { editable: boolean }) {
  const { online } = useRoom();
  const { settings, change } = useSetup();
  const text = t.tabooSetup;
  const disabled = !editable || !online;
  // A room made over /lobby can have turns of any length.
  const lengths = [...new Set([...USUAL_SECONDS, settings.turnSeconds])].sort((a, b) => a - b);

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
      <Select
        label={text.turnSeconds}
        value={settings.turnSeconds}
        options={lengths}
        describe={String}
        disabled={disabled}
        onChange={(turnSeconds) => change(() => ({ turnSeconds }))}
      />
      <Select
        label={text.turnsEach}
        value={settings.turnsEach}
        options={upTo(MOST_TURNS)}
        describe={String}
        disabled={disabled}
        onChange={(turnsEach) => change(() => ({ turnsEach }))}
      />
      <h3>{text.decks}</h3>
      <Decks editable={editable} />
      <h3>{text.duringTheGame}</h3>
      {SWITCHES.map((rule) => (
        <Switch
          key={rule}
          {...text.rules[rule]}
          value={settings[rule]}
          disabled={disabled}
          onChange={(on) => change(() => ({ [rule]: on }))}
        />
      ))}
    </>
  );
}
