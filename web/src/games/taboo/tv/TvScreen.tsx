import { Countdown } from "../../../room/Countdown.tsx";
import { Fitted } from "../../../ui/Fitted.tsx";
import { t } from "../messages/index.ts";
import { remarksOn, verdictOf } from "../outcome.ts";
import { progressOf } from "../progress.ts";
import { Result } from "../Result.tsx";
import { TeamMark, teamName } from "../teams.tsx";
import { useTaboo } from "../useTaboo.ts";
import { useTeamToasts } from "../useTeamNews.ts";
import { useTurns } from "../useTurns.ts";
import { useCommentary } from "./useCommentary.ts";
import { Confetti, useHour } from "../../../tv/Scenery.tsx";
import { Race } from "./Race.tsx";
import "../taboo.css";
import "./TvScreen.css";

export { TvGuests } from "./TvGuests.tsx";

const MOST_CARDS = 5;

export function TvScreen() {
  const { view } = useTaboo();
  const lastSeconds = useCommentary();
  useTeamToasts();
  useHour(view.stage === "over" ? "night" : lastSeconds > 0 ? "dusk" : "day");
  return (
    <div class="tv-taboo">
      {view.stage === "over" ? <Verdict /> : <Turn />}
      <Clock lastSeconds={lastSeconds} />
      <FinishedCards />
      <Race />
      {view.winners.length > 0 && <Confetti />}
    </div>
  );
}

export function Voice() {
  useCommentary();
  return null;
}

function Clock({ lastSeconds }: { lastSeconds: number }) {
  const { view } = useTaboo();
  return (
    <div class="tv-middle tv-clock" data-last={lastSeconds > 0}>
      <Countdown timer={view.timer} />
    </div>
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
        <Fitted>{hasNames ? giver : teamName(view.team)}</Fitted>
      </h1>
      <p class="tv-happening" data-buzzed={view.buzzes.length > 0}>
        {view.buzzes.length > 0 && <strong class="tv-buzzer">{text.buzzer.buzz}</strong>}
        <Fitted>
          <Happening />
        </Fitted>
      </p>
      {hasNames && view.nextGiver !== null && view.buzzes.length === 0 && (
        <p>
          <span class="eyebrow">{text.offer.next}</span>
          <Fitted>{nameOf(view.nextGiver)}</Fitted>
        </p>
      )}
    </div>
  );
}

function Happening() {
  const { view: { stage, pause, buzzes }, giver, nameOf, reasonFor } = useTaboo();
  const text = t.taboo;
  if (pause) return <>{reasonFor(pause)}</>;
  if (buzzes.length > 0) return <>{text.buzzedBy(buzzes.map(nameOf))}</>;
  if (stage === "offered") return <>{text.offer.hints.watcher(giver)}</>;
  return <>{stage === "review" ? text.review.title : text.offer.giver}</>;
}

function Verdict() {
  const { view } = useTaboo();
  return (
    <div class="tv-middle tv-verdict">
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
  if (!latest || (view.stage === "playing" && latest.turn !== view.turn)) return <div />;
  return (
    <div class="tv-finished">
      <h2 class="eyebrow">{t.taboo.turn(latest.turn)}</h2>
      <ul aria-label={t.taboo.finished}>
        {latest.cards.slice(-MOST_CARDS).reverse().map(({ word, card, result }) => (
          <li key={word} class="row panel tv-card">
            <Fitted>{card.secret}</Fitted>
            <Result result={result} />
          </li>
        ))}
      </ul>
    </div>
  );
}
