import type { Ballot } from "../../../protocol.gen.ts";
import type { TallyProps } from "../../parts/Tally.tsx";
import { totalsOf } from "../../parts/totals.ts";

export interface Vote {
  candidate: number;
  /** Missing for a secret ballot, a raised hand or an extra vote. */
  voter?: number;
}

/** The votes in an order that keeps the race close, with one for the leader last. */
export function inOrderOfSuspense(
  { ballots, totals = totalsOf(ballots) }: Pick<TallyProps, "ballots" | "totals">,
): Vote[] {
  const piles = totals.map(({ candidate, votes }) => {
    const named: Ballot[] = ballots.filter((ballot) => ballot.candidate === candidate);
    return [...Array<Vote>(Math.max(votes - named.length, 0)).fill({ candidate }), ...named];
  });
  const rounds = Array.from({ length: piles[0]?.length ?? 0 }, (_, round) => round);
  return rounds.flatMap((round) => piles.flatMap((pile) => pile[round] ?? []).reverse());
}
