import { t } from "../messages/index.ts";
import { Podium, usePodium } from "../room/Podium.tsx";
import { PointsNote } from "../room/PointsNote.tsx";
import { useNarration } from "./narration.ts";
import { Confetti, useHour } from "./Scenery.tsx";
import { useBed } from "./useSoundtrack.ts";

const MOST_NAMED = 4;

export function TvPodium() {
  const best = usePodium()[0]?.seats.map(({ name }) => name) ?? [];
  const { title, champions } = t.room.podium;
  const text = best.length > 0 && best.length <= MOST_NAMED ? champions(best) : title;
  useHour("night");
  useBed("lobby");
  useNarration([{ key: "podium", text, cue: "fanfare" }]);
  return (
    <div class="tv-podium">
      <Confetti />
      <h1>{title}</h1>
      <PointsNote />
      <Podium />
    </div>
  );
}
