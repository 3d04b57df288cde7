import { t } from "../messages/index.ts";
import { Podium, usePodium } from "../room/Podium.tsx";
import { PointsNote } from "../room/PointsNote.tsx";
import { useLineOfTimeline } from "./narration.ts";
import { Confetti, useHour } from "./Scenery.tsx";
import { useBed } from "./useSoundtrack.ts";

const MOST_NAMED = 4;

export function usePodiumSound() {
  const [{ points = 0, seats = [] } = {}] = usePodium(), best = seats.map(({ name }) => name);
  const { champions } = t.room.podium;
  const text = points === 0
    ? t.tv.noWinner
    : best.length <= MOST_NAMED
    ? champions(best)
    : t.tv.jointWinners(best.length);
  useBed("lobby");
  useLineOfTimeline({ key: "podium", text, cue: "fanfare" });
}

export function TvPodium() {
  useHour("night");
  usePodiumSound();
  return (
    <div class="tv-podium">
      <Confetti />
      <h1>{t.room.podium.title}</h1>
      <PointsNote />
      <Podium />
    </div>
  );
}
