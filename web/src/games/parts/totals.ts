import type { Tally } from "../../protocol.gen.ts";

/** Most votes first. */
export function totalsOf(votes: readonly { candidate: number }[]): Tally[] {
  const totals = new Map<number, number>();
  for (const { candidate } of votes) totals.set(candidate, (totals.get(candidate) ?? 0) + 1);
  return [...totals]
    .map(([candidate, votes]) => ({ candidate, votes }))
    .sort((a, b) => b.votes - a.votes || a.candidate - b.candidate);
}
