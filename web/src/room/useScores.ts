import type { SeatView } from "../protocol.gen.ts";
import { useRoom } from "./context.ts";

const ranked = (seats: SeatView[]) =>
  seats.filter(({ games, isRemoved }) => games > 0 && !isRemoved)
    .sort((a, b) => b.wins - a.wins || a.games - b.games);

/** Everybody who has finished a game tonight, best first. Those who have left keep their line. */
export function useScores() {
  const { room, everySeat } = useRoom();
  return ranked(
    everySeat.map((seat) => ({ ...seat, wins: 0, games: 0, ...room.tonight[seat.id] })),
  );
}

export const useAllTimeScores = () => ranked(useRoom().everySeat);
