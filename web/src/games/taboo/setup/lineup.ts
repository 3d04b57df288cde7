import { lastOf } from "../../../lists.ts";
import type { TabooSettings } from "../../../protocol.gen.ts";

/** The seats of each team, from team 1 on. */
export type Teams = number[][];

export function lineupOf(teams: Teams): TabooSettings["lineup"] {
  return Object.fromEntries(teams.flatMap((seats, at) => seats.map((seat) => [seat, at + 1])));
}

export function isBalanced(teams: Teams) {
  const sizes = teams.map((seats) => seats.length);
  return Math.max(...sizes) - Math.min(...sizes) <= 1;
}

/** Evens the teams out, moving as few players as possible. */
export function balanced(teams: Teams): Teams {
  const evened = teams.map((seats) => [...seats]);
  while (!isBalanced(evened)) {
    const bySize = [...evened].sort((a, b) => a.length - b.length);
    bySize[0]!.push(lastOf(bySize)!.pop()!);
  }
  return evened;
}

export function shuffled(teams: Teams): Teams {
  const drawn = teams.flat()
    .map((seat) => ({ seat, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ seat }) => seat);
  return teams.map((_, team) => drawn.filter((_, place) => place % teams.length === team));
}
