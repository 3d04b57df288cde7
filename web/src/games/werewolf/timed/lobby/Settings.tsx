import type { Options, TimedSettings } from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";
import { useGame } from "../../../../room/useGame.ts";
import { usePlayers } from "../../../../room/usePlayers.ts";
import { useHouseRules } from "../../../parts/useHouseRules.tsx";
import { ChangedRules, OptionField, OptionFields } from "../../casting/Options.tsx";
import { useSetup } from "../../casting/useSetup.ts";
import { useRuleBook } from "../../knowledge/useRuleBook.ts";
import { BotStrength, type SoloChoices, SoloFields } from "./BotChoices.tsx";
import { t } from "./messages/index.ts";
import type { TimedName } from "../useTimed.ts";

/** Options that mean nothing without a game master: nobody is called, and anyone may abstain. */
export const MASTER_ONLY: (keyof Options)[] = ["skipIdleCalls", "votesMayBeSkipped"];

const STEP_SECONDS = [10, 15, 20, 30, 45, 60, 120];
const CHOICE_SECONDS = [15, 30, 60, 120, 300];
const DISCUSSION_SECONDS = [30, 60, 120, 180, 300, 600, 900, 1800];

export function Settings({ editable }: { editable: boolean }) {
  const { toggle, timer, settings, change, disabled } = useHouseRules<TimedName>(editable);
  const { room, present } = useRoom(), isClassic = room.game === "classic";
  const { isAloneWithBots } = usePlayers();
  const options = useRuleBook()?.options ?? [], areEyesOpen = settings.night === "together";
  const option = (wanted: keyof Options) =>
    options.filter(({ name }) => name === wanted).map((facts) => (
      <OptionField key={wanted} option={facts} disabled={disabled} />
    ));
  const text = t.timedLobby;
  return (
    <>
      {settings.confirmRoles && toggle("introduction", t.introduction.setting)}
      {areEyesOpen && toggle("untimedFirstNight", text.untimedFirstNight)}
      {timer("revealSeconds", text.revealSeconds, CHOICE_SECONDS)}
      {timer("beatSeconds", text.beatSeconds, STEP_SECONDS)}
      {timer("discussionSeconds", text.discussionSeconds, DISCUSSION_SECONDS)}
      {option("voteSeconds")}
      {timer("choiceSeconds", text.choiceSeconds, CHOICE_SECONDS)}
      {present.some(({ isBot }) => isBot) && !(editable && isAloneWithBots) && (
        <BotStrength
          value={settings.bots}
          disabled={!editable}
          onChange={(bots) => change(() => ({ bots }))}
        />
      )}
      {areEyesOpen && toggle("hunch", t.night.hunch.setting)}
      {isClassic
        ? [option("peacefulFirstNight"), option("deadHaveALastVote")]
        : toggle("endsWhenDecided", text.endsWhenDecided)}
      {toggle("openBallots", text.openBallots)}
      {toggle("deadSeeRoles", text.deadSeeRoles)}
      {isClassic
        ? Object.entries(t.classic.switches).map(([name, words]) =>
          toggle(name as keyof TimedSettings, words)
        )
        : editable
        ? <OptionFields without={[...MASTER_ONLY, "voteSeconds"]} />
        : <ChangedRules without={["voteSeconds"]} />}
    </>
  );
}

export function AloneSetup() {
  const { room, settings, change } = useGame<TimedName>(), { isCast } = useSetup();
  function choose(changes: Partial<SoloChoices>) {
    const needsAnotherCast = changes.soloRole && !isCast(changes.soloRole);
    change(() => needsAnotherCast ? { ...changes, casting: "surprise" } : changes);
  }
  // Classic has only its own cast.
  const offers = room.game === "classic" ? isCast : undefined;
  return <SoloFields value={settings} offers={offers} onChange={choose} />;
}
