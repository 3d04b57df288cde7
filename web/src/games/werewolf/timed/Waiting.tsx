import { useGuess } from "../ending/Guess.tsx";
import { t } from "../messages/index.ts";
import { LatestNews } from "../news/LatestNews.tsx";
import { Talk } from "../talk/Talk.tsx";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";
import { happening } from "./wording.ts";

/** For all who are not asked. The dead guess at the wolves meanwhile, unless they see all roles. */
export function Waiting({ game }: { game: TimedGame }) {
  const { selection, main, hint } = useGuess(game, game.view.me?.guess ?? null, game.move);
  const heading = game.isDead
    ? { title: t.werewolf.youAreDead, hint: `${happening(game)} ${hint}` }
    : headline(game);
  return (
    <Turn game={game} {...heading} picking={selection} main={main}>
      <Talk game={game} />
      <LatestNews game={game} />
    </Turn>
  );
}

function headline(game: TimedGame) {
  const text = t.werewolf, now = happening(game);
  if (game.step.kind === "choice") return { title: now, hint: t.timed.waitingHint };
  if (!game.card) return { title: text.watching, hint: `${now} ${text.watchingHint}` };
  // A call that ends with its answer leaves no time to read the finding.
  if (game.step.called) return { title: text.tv.night, hint: `${now} ${t.night.news.kept}` };
  return { title: t.timed.ballot.noVote, hint: now };
}
