import type { Ballot, Tally as Total } from "../../protocol.gen.ts";
import { t } from "./messages/index.ts";
import { totalsOf } from "./totals.ts";
import "./Tally.css";

export interface TallyProps {
  ballots: readonly Ballot[];
  /** The server's count, where it is more than one vote for each ballot. */
  totals?: readonly Total[];
  /** Says where a player's votes come from, beyond one for each ballot. */
  extrasOf?: (position: number) => string[];
  nameOf: (position: number) => string;
}

/** Who voted for whom, most votes first. */
export function Tally({ ballots, totals = totalsOf(ballots), extrasOf, nameOf }: TallyProps) {
  const allVotes = totals.reduce((sum, { votes }) => sum + votes, 0);
  const votersFor = (player: number) =>
    ballots.filter(({ candidate }) => candidate === player).map(({ voter }) => nameOf(voter));
  const sourcesOf = (
    player: number,
  ) => [...extrasOf?.(player) ?? [], t.shell.list(votersFor(player))];
  return (
    <ol class="list tally" aria-label={t.parts.tally}>
      {totals.map(({ candidate, votes }) => (
        <li key={candidate}>
          <bdi>{nameOf(candidate)}</bdi>
          <span>{t.parts.votes(votes)}</span>
          <svg viewBox={`0 0 ${allVotes} 1`} preserveAspectRatio="none" aria-hidden="true">
            <rect width={votes} height="1" />
          </svg>
          <p class="note">{sourcesOf(candidate).filter(Boolean).join(" · ")}</p>
        </li>
      ))}
    </ol>
  );
}
