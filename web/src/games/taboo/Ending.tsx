import { t } from "../../messages/index.ts";
import type { TabooView } from "../../protocol.gen.ts";
import { AfterGame } from "../../room/AfterGame.tsx";
import { Bunting } from "../../ui/Bunting.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { ScoreCard } from "./ScoreCard.tsx";
import { TeamMark, teamName } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";

export function Ending() {
  const { view, me } = useTaboo();
  const text = t.taboo.ending;
  const hasWon = me && view.teams.length > 1 && view.winners.includes(me.team);
  return (
    <Screen head={<Bunting />} foot={<AfterGame />}>
      <div class="centred">
        <p class="eyebrow">{hasWon ? text.youWon : text.over}</p>
        <h1 class="taboo-verdict">{verdictOf(view)}</h1>
        {remarksOn(view).map((remark) => <p key={remark} class="note">{remark}</p>)}
      </div>
      <Standings />
      <ScoreCard />
    </Screen>
  );
}

export function Recap() {
  const { view } = useTaboo();
  return (
    <>
      <h2 class="centred">{verdictOf(view)}</h2>
      <Standings />
      <ScoreCard />
    </>
  );
}

export function verdictOf({ stage, teams, winners }: TabooView) {
  const text = t.taboo.ending;
  if (stage !== "over") return text.unfinished;
  if (teams.length === 1) return text.alone(teams[0]!.score);
  return winners.length > 0 ? text.winners(winners.map(teamName)) : text.noWinner;
}

/** Why the game ended as it did. */
export function remarksOn({ teams, winners, cardsLeft, bestScore }: TabooView) {
  const text = t.taboo.ending;
  const counted = teams.flatMap(({ decidingScore }) => decidingScore ?? []);
  const isAdjusted = teams.some(({ score, decidingScore }) => (decidingScore ?? score) !== score);
  return [
    ...cardsLeft === 0 ? [text.outOfCards] : [],
    ...winners.length === 0 ? [text.unequal] : [],
    ...isAdjusted ? [text.onEqualTurns(counted.join(" – "))] : [],
    ...bestScore === null
      ? []
      : [(teams[0]!.score > bestScore ? text.newBest : text.best)(bestScore)],
  ];
}

function Standings() {
  const { view, hasNames, nameOf } = useTaboo();
  const ranked = view.teams
    .map((team) => ({ ...team, score: team.decidingScore ?? team.score }))
    .sort((a, b) => b.score - a.score);
  return (
    <ol class="list standings">
      {ranked.map(({ number, seats, score }) => (
        <li key={number} class="panel row call" data-won={view.winners.includes(number)}>
          <TeamMark team={number} />
          <span class="grow">
            <span class="card-word">{teamName(number)}</span>
            {hasNames && <span class="note">{t.shell.list(seats.map(nameOf))}</span>}
          </span>
          <strong>{t.taboo.points(score)}</strong>
        </li>
      ))}
    </ol>
  );
}
