import type { ExtraVotes } from "../../../protocol.gen.ts";
import { t } from "../messages/index.ts";

/** The words for each player's extra votes. A result stored by release 0.1.0 lists none. */
export function describeExtras(extras: readonly ExtraVotes[] = []) {
  const words = { sheriff: t.timed.ballot.fromSheriff, raven: t.roles.raven.votesFrom };
  return (position: number) =>
    extras.filter(({ candidate }) => candidate === position).map(({ by, votes }) =>
      words[by](votes)
    );
}
