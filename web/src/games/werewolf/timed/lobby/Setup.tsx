import { useGame } from "../../../../room/useGame.ts";
import { type CastChoice, Casting } from "../../casting/Casting.tsx";
import { t } from "../../messages/index.ts";
import type { TimedName } from "../useTimed.ts";
import { Lean } from "./Lean.tsx";
import { Pace, timesOf, withTimes } from "./Pace.tsx";
import { Style } from "./Style.tsx";

const CASTINGS = ["simple", "suggested", "classic", "surprise", "custom"] as const;
/** A host who plays could work out a cast that follows from the head count. */
const SECRET_CASTINGS = CASTINGS.slice(3);

export function Setup() {
  const { connection, room, isHost, settings, send } = useGame<TimedName>();
  const editable = isHost && room.tools.includes("configure"), { hideCast } = settings.options;

  /** Classic is a game of its own to the server, so the other choices here are taken along. */
  async function choose(choice: CastChoice) {
    const game = choice.casting === "classic" ? "classic" : "millers-hollow";
    const isFirst = choice.casting === "simple";
    const wasFirst = settings.casting === "simple" || room.game === "classic";
    const preset = game === "classic"
      ? undefined
      : isFirst
      ? "first-game"
      : wasFirst
      ? "full-game"
      : undefined;
    if (!await send({ type: "configure", game, preset })) return;
    const { night, day } = settings;
    await send(() => {
      const next = connection.room.value!.settings;
      const kept = { ...withTimes(next, timesOf(settings)), night, day };
      return { type: "configure", game, settings: { ...next, ...kept, ...choice } };
    });
  }

  return (
    <>
      <Casting
        offered={[...hideCast ? SECRET_CASTINGS : CASTINGS]}
        onChoose={choose}
        lean={<Lean />}
      />
      {editable && hideCast && <p class="note">{t.casting.secretFromHost}</p>}
      <Style editable={editable} />
      <Pace editable={editable} />
    </>
  );
}
