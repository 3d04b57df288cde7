import type { Options } from "../../../../protocol.gen.ts";
import { useGame } from "../../../../room/useGame.ts";
import { useHouseRules } from "../../../parts/useHouseRules.tsx";
import { t } from "../../messages/index.ts";
import { Place } from "./Place.tsx";
import { ChangedRules, OptionFields } from "../../casting/Options.tsx";
import { CastPreview } from "../../casting/Preview.tsx";
import { Lean } from "./Lean.tsx";
import { Preset } from "./Preset.tsx";
import { presets } from "./presets.ts";
import { Switch } from "../../../../ui/fields.tsx";

/** Options that mean nothing without a game master: nobody is called, and anyone may abstain. */
export const MASTER_ONLY: (keyof Options)[] = ["skipIdleCalls", "votesMayBeSkipped"];

const STEP_SECONDS = [10, 15, 20, 30, 45, 60, 120];
const CHOICE_SECONDS = [15, 30, 60, 120, 300];
const DISCUSSION_SECONDS = [30, 60, 120, 180, 300, 600, 900, 1800];

export function UnmoderatedSettings({ editable }: { editable: boolean }) {
  const { toggle, timer, settings, change, disabled } = useHouseRules<"millers-hollow">(editable);
  const text = t.unmoderatedSetup;
  return (
    <>
      <UnmoderatedPlace editable={editable} />
      {toggle("introduction", t.introduction.setting)}
      {toggle("untimedFirstNight", text.untimedFirstNight)}
      {timer("revealSeconds", text.revealSeconds, CHOICE_SECONDS)}
      {timer("beatSeconds", text.beatSeconds, STEP_SECONDS)}
      {timer("discussionSeconds", text.discussionSeconds, DISCUSSION_SECONDS)}
      {timer("choiceSeconds", text.choiceSeconds, CHOICE_SECONDS)}
      <Switch
        {...t.talk.setting}
        value={settings.bots === "talking"}
        disabled={disabled}
        onChange={(talks) => change(() => ({ bots: talks ? "talking" : "quiet" }))}
      />
      {toggle("hunch", t.night.hunch.setting)}
      {toggle("openBallots", text.openBallots)}
      {toggle("deadSeeRoles", text.deadSeeRoles)}
      {editable ? <OptionFields without={MASTER_ONLY} /> : <ChangedRules />}
    </>
  );
}

export function UnmoderatedPreview() {
  const { room, isHost } = useGame<"millers-hollow">();
  const isFirstGame = presets.of(room.settings) === presets.forNewHost;
  return (
    <>
      <Preset />
      <UnmoderatedPlace editable={isHost} />
      <CastPreview lean={<Lean />} toldElsewhere={isFirstGame ? ["hasSheriff"] : []} />
    </>
  );
}

function UnmoderatedPlace({ editable }: { editable: boolean }) {
  const { onACall, sameRoom } = t.unmoderatedSetup;
  const hints = { onACall: onACall.hint, sameRoom: sameRoom.hint };
  const { settings } = useGame<"millers-hollow">();
  return <Place setting="onACall" onACall={settings.onACall} hints={hints} editable={editable} />;
}
