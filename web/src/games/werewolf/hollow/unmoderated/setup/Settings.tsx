import { t } from "../../../../../messages/index.ts";
import type { Options, UnmoderatedSettings as Settings } from "../../../../../protocol.gen.ts";
import { useSettings } from "../../../../../room/useSettings.ts";
import { Select, Switch } from "../../../../../ui/fields.tsx";
import { Place as PlaceChoice } from "../../../Place.tsx";
import { ChangedRules, OptionFields } from "../../setup/Options.tsx";

/** Options that mean nothing without a game master: nobody is called, and anyone may abstain. */
export const MASTER_ONLY: (keyof Options)[] = ["skipIdleCalls", "votesMayBeSkipped"];

const TIMES = {
  beatSeconds: [10, 15, 20, 30, 45, 60, 120],
  discussionSeconds: [30, 60, 120, 180, 300, 600, 900, 1800],
};

export function UnmoderatedSettings({ editable }: { editable: boolean }) {
  const { settings, change } = useSettings<Settings>();
  const text = t.unmoderatedSetup;

  const time = (name: keyof typeof TIMES) => (
    <Select
      label={text[name]}
      value={settings[name]}
      options={[...new Set([...TIMES[name], settings[name]])].sort((a, b) => a - b)}
      describe={t.shell.duration}
      disabled={!editable}
      onChange={(seconds) => change(() => ({ [name]: seconds }))}
    />
  );
  const toggle = (name: "openBallots" | "deadSeeRoles") => (
    <Switch
      {...text[name]}
      value={settings[name]}
      disabled={!editable}
      onChange={(value) => change(() => ({ [name]: value }))}
    />
  );

  return (
    <>
      <Place editable={editable} />
      {time("beatSeconds")}
      {time("discussionSeconds")}
      {toggle("openBallots")}
      {toggle("deadSeeRoles")}
      {editable ? <OptionFields without={MASTER_ONLY} /> : <ChangedRules />}
    </>
  );
}

export function Place({ editable }: { editable: boolean }) {
  const { settings: { onACall }, change } = useSettings<Settings>();
  const { hint } = t.unmoderatedSetup[onACall ? "onACall" : "sameRoom"];
  const move = (onACall: boolean) =>
    change(() => ({ onACall, ...!onACall && { deadSeeRoles: false } }));
  return <PlaceChoice onACall={onACall} hint={hint} onChange={editable ? move : undefined} />;
}
