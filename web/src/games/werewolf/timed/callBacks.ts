import { lastOf } from "../../../lists.ts";
import { totalsOf } from "../../parts/totals.ts";
import { reportsIn } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { roleOf, wordsOf } from "../messages/roleWords.ts";

const MOST_NAMED = 3;

/** What the narrator can recall of the last vote, to start the day's talk. All of it is public. */
export function callBacks({ log, players, nameOf }: WerewolfGame): string[] {
  const reports = reportsIn(log), text = t.narrator.callBacks;
  const vote = lastOf(reports.filter(({ tally, call }) => tally && call !== "elect"));
  if (!vote?.tally) return [];
  const { ballots, totals = totalsOf(ballots) } = vote.tally;
  const isAlive = (player: number) => players[player]!.alive;
  const dawn = lastOf(
    reports.slice(reports.indexOf(vote)).filter(({ occasion }) => occasion === "dawn"),
  );
  const lastWishes = ballots.filter(({ voter, candidate }) =>
    dawn?.deaths.some(({ player }) => player === voter) && isAlive(candidate)
  );
  const accusersOf = (player: number) =>
    ballots.filter(({ voter, candidate }) => candidate === player && isAlive(voter)).map((
      { voter },
    ) => nameOf(voter));
  return [
    ...lastWishes.slice(0, 1).map(({ voter, candidate }) =>
      text.lastVote(nameOf(voter), nameOf(candidate))
    ),
    ...vote.revealed.slice(0, 1).flatMap((card) => {
      const accusers = accusersOf(card.player);
      const areFew = accusers.length > 0 && accusers.length <= MOST_NAMED && !isAlive(card.player);
      return areFew
        ? text.accusers(accusers, nameOf(card.player), wordsOf(roleOf(card)).identity)
        : [];
    }),
    ...totals.filter(({ candidate, votes }) => isAlive(candidate) && votes > 1).slice(0, 1)
      .map(({ candidate, votes }) => text.stillHere(nameOf(candidate), votes)),
  ];
}
