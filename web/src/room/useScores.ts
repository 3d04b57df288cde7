import type { SeatView, Total } from "../protocol.gen.ts";
import { useRoom } from "./context.ts";

export const NO_SCORE: Total = { points: 0, wins: 0, games: 0 };

const ranked = (seats: (SeatView & Total)[]) =>
  seats.filter(({ games }) => games > 0).sort((a, b) => b.points - a.points || a.games - b.games);

/** Everybody who has finished a game tonight, best first. Those who have gone keep their line. */
export function useScores() {
  const { room, everySeat } = useRoom();
  return ranked(everySeat.map((seat) => ({ ...seat, ...room.tonight[seat.id] ?? NO_SCORE })));
}

export function useAllTimeScores() {
  const { room, everySeat } = useRoom();
  return ranked(everySeat.map((seat) => ({ ...seat, points: room.points[seat.id] ?? 0 })));
}
