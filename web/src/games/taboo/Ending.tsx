import { AfterGame } from "../../room/AfterGame.tsx";
import { Bunting } from "../../ui/Bunting.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { t } from "./messages/index.ts";
import { finalScore, ranked, remarksOn, verdictOf } from "./outcome.ts";
import { ScoreCard } from "./ScoreCard.tsx";
import { TeamMark, teamName } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";

export function Ending() {
  const { view, me, settings } = useTaboo();
  const text = t.taboo.ending;
  const isSoleWinner = view.winners.length === 1 && view.winners[0] === me?.team;
  // A phone that is passed round belongs to every team.
  const hasWon = isSoleWinner && view.teams.length > 1 && !settings.onePhone;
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
      {view.stage === "over" &&
        remarksOn(view).map((remark) => <p key={remark} class="note centred">{remark}</p>)}
      <Standings />
      <ScoreCard />
    </>
  );
}

function Standings() {
  const { view, hasNames, nameOf } = useTaboo();
  return (
    <ol class="list standings">
      {ranked(view).map((team) => (
        <li key={team.number} class="panel row call" data-won={view.winners.includes(team.number)}>
          <TeamMark team={team.number} />
          <span class="grow card-word">{teamName(team.number)}</span>
          <strong>{t.taboo.points(finalScore(team))}</strong>
          {hasNames && <span class="note">{t.shell.list(team.seats.map(nameOf))}</span>}
        </li>
      ))}
    </ol>
  );
}
