import { t } from "./messages/index.ts";
import { Result } from "./Result.tsx";
import { TeamMark, teamName } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";
import { useTeamNews } from "./useTeamNews.ts";
import { type PlayedTurn, useTurns } from "./useTurns.ts";
import "./ScoreCard.css";

export function ScoreCard() {
  const { teams } = useTaboo().view;
  const turns = useTurns();
  const text = t.taboo.scoreCard;
  if (turns.length === 0) return <p>{text.empty}</p>;
  return (
    <table class="score-card" aria-label={text.title}>
      <thead>
        <tr>
          <th scope="col">{text.word}</th>
          {teams.map(({ number }) => (
            <th key={number} scope="col">
              <TeamMark team={number} />
              <span class="visually-hidden">{teamName(number)}</span>
            </th>
          ))}
        </tr>
        <tr class="score-card-totals">
          <th scope="row">{text.total}</th>
          {teams.map(({ number, score }) => <td key={number}>{score}</td>)}
        </tr>
      </thead>
      {turns.map((turn) => <TurnRows key={turn.turn} {...turn} />)}
    </table>
  );
}

function TurnRows({ turn, team, giver, cards }: PlayedTurn) {
  const { view: { teams }, hasNames, nameOf } = useTaboo();
  const text = t.taboo.scoreCard;
  return (
    <tbody>
      <tr class="score-card-turn">
        <th scope="rowgroup" colSpan={teams.length + 1}>
          <span class="row">
            <TeamMark team={team} />
            {hasNames
              ? text.turn(turn, nameOf(giver), teamName(team))
              : `${t.taboo.turn(turn)} · ${teamName(team)}`}
          </span>
        </th>
      </tr>
      {cards.map(({ word, card, result, scorers }) => (
        <tr key={word}>
          <th scope="row">
            <span class="score-card-word">
              <bdi>{card.secret}</bdi>
              <Result result={result} />
            </span>
          </th>
          {teams.map(({ number }) => <td key={number}>{scorers.includes(number) && text.point}
          </td>)}
        </tr>
      ))}
    </tbody>
  );
}

/** The score card, and who has joined which team. */
export function History() {
  return (
    <>
      {useTeamNews().map(({ text }, at) => <p key={at} class="note">{text}</p>)}
      <ScoreCard />
    </>
  );
}
