import { t } from "../messages/index.ts";
import type { GameName } from "../protocol.gen.ts";
import { useRoom } from "./context.ts";

/** What a win is worth in each game. The ways to play one game are named once. */
export function usePointsNote() {
  const worth = Object.entries(useRoom().room.pointsForAWin)
    .filter(([game]) => !(game in t.ways))
    .map(([game, points = 0]) => ({ title: t.games[game as GameName].title, points }));
  return t.season.worth(worth);
}

export const PointsNote = () => <p class="note centred">{usePointsNote()}</p>;
