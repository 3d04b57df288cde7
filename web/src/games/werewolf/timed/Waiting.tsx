import { Tally } from "../../parts/Tally.tsx";
import { GhostBanner, useGuess } from "../ending/Guess.tsx";
import { tallyOf } from "../knowledge/log.ts";
import { t } from "../messages/index.ts";
import { LatestNews } from "../news/LatestNews.tsx";
import { Talk } from "../talk/Talk.tsx";
import { StepGrid } from "./StepGrid.tsx";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";
import { happening } from "./wording.ts";

/** For all who are not asked. The dead guess at the wolves meanwhile, unless they see all roles. */
export function Waiting({ game }: { game: TimedGame }) {
  const { view, step, isDead, nameOf } = game;
  const { selection, main } = useGuess(game, view.me?.guess ?? null, game.move);
  const isTalkFirst = step.kind === "discussion" && !isDead;
  return (
    <Turn game={game} {...headline(game)} main={main}>
      {isDead && <GhostBanner mayGuess={Boolean(selection)} />}
      {isTalkFirst && <Talk game={game} />}
      <StepGrid game={game} selection={selection} />
      <Tally {...tallyOf(view, nameOf)} />
      {!isTalkFirst && <Talk game={game} />}
      <LatestNews game={game} />
    </Turn>
  );
}

function headline(game: TimedGame) {
  const text = t.werewolf, now = happening(game);
  if (game.isDead) return { title: text.youAreDead, hint: `${text.deadHint} ${now}` };
  if (game.step.kind === "choice") return { title: now, hint: t.timed.waitingHint };
  if (!game.card) return { title: text.watching, hint: `${now} ${text.watchingHint}` };
  // A call that ends with its answer leaves no time to read the finding.
  if (game.step.called) return { title: text.tv.night, hint: `${now} ${t.night.news.kept}` };
  return { title: t.timed.ballot.noVote, hint: now };
}
