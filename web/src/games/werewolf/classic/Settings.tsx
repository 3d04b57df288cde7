import type { ClassicTimers } from "../../../protocol.gen.ts";
import { Select, Switch } from "../../../ui/fields.tsx";
import { including, timeLimit, useHouseRules } from "../../parts/useHouseRules.tsx";
import { t } from "../messages/index.ts";
import { Place } from "../timed/lobby/Place.tsx";

const SWITCHES = [
  "waitForHunter",
  "confirmRoles",
  "everyonePicks",
  "mayAbstain",
  "majorityOpensVote",
  "deadChat",
  "publicDayChat",
  "secretCauses",
] as const;
const USUAL_SECONDS = [15, 30, 45, 60, 90, 120, 180, 300, 600];

/** The server fills in whichever timers are left out. */
const DEFAULT_TIMERS = {} as ClassicTimers;

export function Settings({ editable }: { editable: boolean }) {
  const { settings, change, disabled, toggle } = useHouseRules<"classic">(editable);
  const { timers } = settings;
  // Timers that were just switched on have no lengths until the server has answered.
  const hasLengths = timers?.vote !== undefined;
  const text = t.classic.settings;
  return (
    <>
      <Place setting="packChat" onACall={settings.packChat} hints={t.story} editable={!disabled} />
      {SWITCHES.map((rule) => toggle(rule, text[rule]))}
      {settings.confirmRoles && toggle("introduction", t.introduction.setting)}
      {toggle("hunch", t.night.hunch.setting)}
      {toggle("deadSeeRoles", t.unmoderatedSetup.deadSeeRoles)}
      <Switch
        {...text.timed}
        value={timers !== null}
        disabled={disabled}
        onChange={(on) => change(() => ({ timers: on ? DEFAULT_TIMERS : null }))}
      />
      {hasLengths &&
        (Object.keys(text.timers) as (keyof ClassicTimers)[]).map((step) => (
          <Select
            key={step}
            label={text.timers[step]}
            value={timers[step]}
            options={[...including(USUAL_SECONDS, timers[step]), null]}
            describe={timeLimit}
            disabled={disabled}
            onChange={(seconds) => change(() => ({ timers: { ...timers, [step]: seconds } }))}
          />
        ))}
    </>
  );
}
