import { Tally } from "../../parts/Tally.tsx";
import { LatestNews } from "../news/LatestNews.tsx";
import { t } from "../messages/index.ts";
import { VillageGrid } from "../village/VillageGrid.tsx";
import type { TimedGame } from "./model.ts";
import { Turn } from "./Turn.tsx";
import { happening, runningTally, stepNotes } from "./wording.ts";
import { Talk } from "../talk/Talk.tsx";

/** For watchers, for those without a vote, and while one player makes a choice. */
export function Waiting({ game }: { game: TimedGame }) {
  return (
    <Turn game={game} {...headline(game)}>
      {game.step.kind === "discussion" && <Talk game={game} />}
      <VillageGrid game={game} noteOn={stepNotes(game)} />
      <Tally {...runningTally(game)} />
      {game.step.kind !== "discussion" && <Talk game={game} />}
      <LatestNews game={game} />
    </Turn>
  );
}

function headline(game: TimedGame) {
  if (game.step.kind === "choice") return { title: happening(game), hint: t.timed.waitingHint };
  if (game.card) return { title: t.timed.ballot.noVote, hint: happening(game) };
  return { title: t.werewolf.watching, hint: `${happening(game)} ${t.werewolf.watchingHint}` };
}
