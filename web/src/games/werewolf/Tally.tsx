import { t } from "../../messages/index.ts";
import type { Ballot } from "../../protocol.gen.ts";
import "./Tally.css";

interface TallyProps {
  ballots: readonly Ballot[];
  nameOf: (position: number) => string;
}

/** Who voted for whom, most votes first. */
export function Tally({ ballots, nameOf }: TallyProps) {
  const rows = [...votersByCandidate(ballots)].sort(([, a], [, b]) => b.length - a.length);
  return (
    <ol class="tally" aria-label={t.werewolf.tally}>
      {rows.map(([candidate, voters]) => (
        <li key={candidate}>
          <bdi>{nameOf(candidate)}</bdi>
          <span>{t.werewolf.votes(voters.length)}</span>
          <svg viewBox={`0 0 ${ballots.length} 1`} preserveAspectRatio="none" aria-hidden="true">
            <rect width={voters.length} height="1" />
          </svg>
          <p class="note">{t.werewolf.voters(voters.map(nameOf))}</p>
        </li>
      ))}
    </ol>
  );
}

function votersByCandidate(ballots: readonly Ballot[]) {
  const voters = new Map<number, number[]>();
  for (const { voter, candidate } of ballots) {
    voters.set(candidate, [...voters.get(candidate) ?? [], voter]);
  }
  return voters;
}
