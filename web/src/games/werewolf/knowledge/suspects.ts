import type { Tally } from "../../../protocol.gen.ts";

/** More names than this are no hunch, and too many to read aloud. */
const MOST_NAMED = 2;

/** Who was suspected most, and who next, whether or not they lived. One pick is no hunch. */
export function suspectsIn(tallies: Tally[]) {
  const ranks = [...new Set(tallies.map(({ votes }) => votes))].slice(0, 2).map((votes) => ({
    votes,
    players: tallies.filter((tally) => tally.votes === votes).map(({ candidate }) => candidate),
  }));
  const unclear = ranks.findIndex(({ votes, players }) => votes < 2 || players.length > MOST_NAMED);
  return unclear < 0 ? ranks : ranks.slice(0, unclear);
}
