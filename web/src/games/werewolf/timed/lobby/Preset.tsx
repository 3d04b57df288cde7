import { useGame } from "../../../../room/useGame.ts";
import { Segments } from "../../../../ui/fields.tsx";
import { t } from "../../messages/index.ts";
import { presets } from "./presets.ts";

/** The first game or the full game. */
export function Preset() {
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
