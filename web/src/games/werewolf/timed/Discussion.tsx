import { t } from "../../../messages/index.ts";
import { LatestNews } from "../LatestNews.tsx";
import { VillageGrid } from "../VillageGrid.tsx";
import type { TimedGame } from "./model.ts";
import { Turn } from "./Turn.tsx";
import { progressOf, stepNotes } from "./wording.ts";

export function Discussion({ game }: { game: TimedGame }) {
  const { prompt, majorityOpensVote } = game;
  const text = t.timed.discussion;
  const main = prompt!.answer
    ? { label: text.progress(...progressOf(game)) }
    : { label: majorityOpensVote ? text.ready : text.open, run: () => game.answer() };
  const hint = majorityOpensVote ? text.majorityHint : text.hint;
  return (
    <Turn game={game} title={text.title} hint={hint} main={main}>
      <LatestNews game={game} />
      <VillageGrid game={game} noteOn={stepNotes(game)} />
    </Turn>
  );
}
