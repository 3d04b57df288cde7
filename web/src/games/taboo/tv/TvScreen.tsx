import { t } from "../../../messages/index.ts";
import { Countdown } from "../../../room/Countdown.tsx";
import { densityFor, Name } from "../../../tv/Name.tsx";
import { Bunting } from "../../../ui/Bunting.tsx";
import { Picture } from "../../../ui/Picture.tsx";
import { emblem } from "../emblem.ts";
import { remarksOn, verdictOf } from "../Ending.tsx";
import { progressOf } from "../progress.ts";
import { Result } from "../Result.tsx";
import { TeamLabel, TeamMark, teamName } from "../teams.tsx";
import { useTaboo } from "../useTaboo.ts";
import { useTeamToasts } from "../useTeamNews.ts";
import { useTurns } from "../useTurns.ts";
import { useCommentary } from "./useCommentary.ts";
import "../taboo.css";
import "./TvScreen.css";

export { TvGuests } from "./TvGuests.tsx";

const MOST_CARDS = 7;

export function TvScreen() {
  const { view } = useTaboo();
  useCommentary();
  useTeamToasts();
  return (
    <div class="tv-taboo">
      <Teams />
      {view.stage === "over" ? <Verdict /> : <Turn />}
      <FinishedCards />
    </div>
  );
}

function Teams() {
  const { view, hasNames, nameOf } = useTaboo();
  const crowd = densityFor(view.teams.flatMap(({ seats }) => seats).length);
  const lit = view.stage === "over" ? view.winners : [view.team];
  return (
    <ul class="tv-teams" aria-label={t.taboo.score} data-crowd={crowd}>
      {view.teams.map(({ number, seats, score }) => (
        <li key={number} class="row panel tv-card" data-lit={lit.includes(number)}>
          <TeamLabel team={number} />
          <strong key={score}>{score}</strong>
          <p>{hasNames && seats.map((seat) => <Name key={seat}>{nameOf(seat)}</Name>)}</p>
        </li>
      ))}
    </ul>
  );
}

function Turn() {
  const { view, hasNames, giver, nameOf } = useTaboo();
  const text = t.taboo;
  if (view.stage === "gathering") return <h1 class="tv-middle">{text.gathering.title}</h1>;
  return (
    <div class="tv-middle tv-turn">
      <p class="eyebrow">{progressOf(view)}</p>
      <h1>
        <TeamMark team={view.team} />
        <Name>{hasNames ? giver : teamName(view.team)}</Name>
      </h1>
      <p class="tv-happening" data-buzzed={view.buzzes.length > 0}>
        <Happening />
      </p>
      <Countdown timer={view.timer} />
      {hasNames && view.nextGiver !== null && (
        <p>
          <span class="eyebrow">{text.offer.next}</span>
          <Name>{nameOf(view.nextGiver)}</Name>
        </p>
      )}
    </div>
  );
}

function Happening() {
  const { view: { stage, pause, buzzes }, giver, nameOf } = useTaboo();
  const text = t.taboo;
  if (pause) return <>{(pause.isAutomatic ? text.pause.away : text.pause.by)(nameOf(pause.by))}</>;
  if (buzzes.length > 0) return <>{text.buzzedBy(buzzes.map(nameOf))}</>;
  if (stage === "offered") return <>{text.offer.hints.watcher(giver)}</>;
  return <>{stage === "review" ? text.review.title : text.offer.giver}</>;
}

function Verdict() {
  const { view } = useTaboo();
  return (
    <div class="tv-middle tv-verdict">
      <Bunting />
      <div class="row">{view.winners.map((team) => <TeamMark key={team} team={team} />)}</div>
      <h1>{verdictOf(view)}</h1>
      {remarksOn(view).map((remark) => <p key={remark}>{remark}</p>)}
    </div>
  );
}

/** The newest finished cards. Between turns, those of the last turn stay up. */
function FinishedCards() {
  const { view } = useTaboo();
  const [latest] = useTurns();
  if (!latest || (view.stage === "playing" && latest.turn !== view.turn)) {
    return (
      <div class="tv-middle">
        <Picture class="taboo-emblem" shapes={emblem} />
        <p class="note">{t.taboo.noneFinished}</p>
      </div>
    );
  }
  return (
    <div class="tv-finished">
      <h2 class="eyebrow">{t.taboo.turn(latest.turn)}</h2>
      <ul aria-label={t.taboo.finished}>
        {latest.cards.slice(-MOST_CARDS).reverse().map(({ word, card, result }) => (
          <li key={word} class="row panel tv-card">
            <Name>{card.secret}</Name>
            <Result result={result} />
          </li>
        ))}
      </ul>
    </div>
  );
}
