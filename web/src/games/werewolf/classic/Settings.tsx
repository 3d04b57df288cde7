import { t } from "../../../messages/index.ts";
import type { ClassicSettings, ClassicTimers } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { useSettings } from "../../../room/useSettings.ts";
import { Select, Switch } from "../../../ui/fields.tsx";
import { Place } from "../Place.tsx";

const SWITCHES = [
  "waitForHunter",
  "confirmRoles",
  "mayAbstain",
  "majorityOpensVote",
  "deadChat",
  "secretCauses",
] as const;
const USUAL_SECONDS = [15, 30, 45, 60, 90, 120, 180, 300, 600];

/** The server fills in whichever timers are left out. */
const DEFAULT_TIMERS = {} as ClassicTimers;

export function Settings({ editable }: { editable: boolean }) {
  const { online } = useRoom();
  const { settings, change: update } = useSettings<ClassicSettings>();
  const { timers } = settings;
  // Timers that were just switched on have no lengths until the server has answered.
  const hasLengths = timers?.vote !== undefined;
  const text = t.classic.settings;
  const disabled = !editable || !online;
  const change = (changes: Partial<ClassicSettings>) => update(() => changes);

  return (
    <>
      <Place
        onACall={settings.packChat}
        hint={settings.packChat ? t.story.onACall : t.story.sameRoom}
        onChange={disabled
          ? undefined
          : (packChat) => change({ packChat, ...!packChat && { deadSeeRoles: false } })}
      />
      {SWITCHES.map((rule) => (
        <Switch
          key={rule}
          {...text[rule]}
          value={settings[rule]}
          disabled={disabled}
          onChange={(on) => change({ [rule]: on })}
        />
      ))}
      <Switch
        {...t.unmoderatedSetup.deadSeeRoles}
        value={settings.deadSeeRoles}
        disabled={disabled}
        onChange={(deadSeeRoles) => change({ deadSeeRoles })}
      />
      <Switch
        {...text.timed}
        value={timers !== null}
        disabled={disabled}
        onChange={(on) => change({ timers: on ? DEFAULT_TIMERS : null })}
      />
      {hasLengths &&
        (Object.keys(text.timers) as (keyof ClassicTimers)[]).map((step) => (
          <Select
            key={step}
            label={text.timers[step]}
            value={timers[step]}
            options={lengthsIncluding(timers[step])}
            describe={(seconds) => seconds === null ? text.untimed : t.shell.duration(seconds)}
            disabled={disabled}
            onChange={(seconds) => change({ timers: { ...timers, [step]: seconds } })}
          />
        ))}
    </>
  );
}

/** A lobby made over the REST API can have a timer of any length. */
function lengthsIncluding(current: number | null) {
  const lengths = new Set(current === null ? USUAL_SECONDS : [...USUAL_SECONDS, current]);
  return [...[...lengths].sort((a, b) => a - b), null];
}
