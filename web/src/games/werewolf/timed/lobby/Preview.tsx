import { useGame } from "../../../../room/useGame.ts";
import { Segments } from "../../../../ui/fields.tsx";
import { CastPreview } from "../../casting/Preview.tsx";
import { t } from "../../messages/index.ts";
import type { TimedName } from "../useTimed.ts";
import { Lean } from "./Lean.tsx";
import { Place } from "./Place.tsx";
import { presets } from "./presets.ts";

export function Preview() {
  const { room, isHost } = useGame<TimedName>();
  const isFirstGame = presets.of(room.settings) === presets.forNewHost;
  return (
    <>
      {room.game !== "classic" && <Preset />}
      <Place editable={isHost} />
      <CastPreview lean={<Lean />} toldElsewhere={isFirstGame ? ["hasSheriff"] : []} />
    </>
  );
}

/** The first game or the full game. */
function Preset() {
  const { room: { game, settings }, isHost, send } = useGame<"millers-hollow">();
  const current = presets.of(settings);
  const { label, blurb } = t.presets[current];
  return (
    <section class="stack">
      {isHost
        ? (
          <Segments<typeof current>
            label={t.home.waysToPlay}
            value={current}
            options={[presets.forNewHost, presets.usual]}
            describe={(preset) => t.presets[preset].label}
            onChange={(preset) => preset !== current && send({ type: "configure", game, preset })}
          />
        )
        : <strong class="centred">{label}</strong>}
      <p class="note centred">{blurb}</p>
    </section>
  );
}
