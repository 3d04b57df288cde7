import type { TabooView, TeamView } from "../../protocol.gen.ts";
import { t } from "./messages/index.ts";
import { teamName } from "./teams.tsx";

export const finalScore = ({ score, decidingScore }: TeamView) => decidingScore ?? score;

/** The winners first, and then by the points that count. */
export function ranked({ teams, winners }: TabooView) {
  const hasWon = ({ number }: TeamView) => Number(winners.includes(number));
  return [...teams].sort((a, b) => hasWon(b) - hasWon(a) || finalScore(b) - finalScore(a));
}

export function verdictOf({ teams, winners }: TabooView) {
  const text = t.taboo.ending;
  if (teams.length === 1) return text.alone(teams[0]!.score);
  return winners.length > 0 ? text.winners(winners.map(teamName)) : text.noWinner;
}

/** Why the game ended as it did. */
export function remarksOn(view: TabooView) {
  const { teams, cardsLeft, bestScore } = view;
  const text = t.taboo.ending;
  const isAdjusted = teams.some((team) => finalScore(team) !== team.score);
  return [
    ...cardsLeft === 0 ? [text.outOfCards] : [],
    ...isAdjusted ? [text.onFullRounds(ranked(view).map(finalScore).join(" – "))] : [],
    ...bestScore === null
      ? []
      : [(teams[0]!.score > bestScore ? text.newBest : text.best)(bestScore)],
  ];
}

export function resultOf(view: TabooView) {
  const scores = ranked(view).map((team) => `${teamName(team.number)} ${finalScore(team)}`);
  return scores.length > 1 ? [verdictOf(view), scores.join(" · ")] : [verdictOf(view)];
}
