import { useGame } from "../../../../room/useGame.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Switch } from "../../../../ui/fields.tsx";
import { minutesAndSeconds } from "../../../../ui/Timer.tsx";
import { t } from "./messages/index.ts";
import { closesEyes } from "../night/closedEyes.ts";
import type { TimedName } from "../useTimed.ts";

const onAClock = (seconds: number) => `${minutesAndSeconds(seconds)}\u00A0min`;

/** Which night and which day. A club night has both closed eyes and trials. */
export function Style({ editable }: { editable: boolean }) {
  const { room: { game }, settings, preview, change, send } = useGame<TimedName>();
  const { night, day } = settings, seconds = preview?.nightSeconds;
  const text = t.timedLobby, isClubNight = night === "called" && day === "trials";
  return (
    <>
      <div class="row">
        <h3 class="grow">{text.style}</h3>
        {editable && (
          <Button
            icon={isClubNight ? "check" : undefined}
            disabled={isClubNight}
            onClick={() => send({ type: "configure", game, preset: "club-night" })}
          >
            {text.clubNight}
          </Button>
        )}
      </div>
      <Switch
        {...settings.onACall ? text.calledOnACall : text.closedEyes}
        value={night === "called"}
        disabled={!editable}
        onChange={(isOn) => change(() => ({ night: isOn ? "called" : "together" }))}
      />
      {closesEyes(settings) && (
        <p class="note">
          {seconds
            ? t.night.eyes.length(onAClock(seconds.first), onAClock(seconds.second))
            : t.night.eyes.unknownLength} {t.night.eyes.headphones}
        </p>
      )}
      <Switch
        {...t.trials.setting}
        value={day === "trials"}
        disabled={!editable}
        onChange={(isOn) => change(() => ({ day: isOn ? "trials" : "vote" }))}
      />
    </>
  );
}
