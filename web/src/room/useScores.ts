import { useRoom } from "./context.ts";

/** Everybody who has finished a game tonight, best first. Those who have left keep their line. */
export function useScores() {
  return useRoom().everySeat
    .filter(({ games, isRemoved }) => games > 0 && !isRemoved)
    .sort((a, b) => b.wins - a.wins || a.games - b.games);
}
