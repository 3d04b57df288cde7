import { t } from "../../../../messages/index.ts";
import { LatestNews } from "../LatestNews.tsx";
import { VillageGrid } from "../VillageGrid.tsx";
import { stepNotes } from "./notes.ts";
import { Turn } from "./Turn.tsx";
import { useUnmoderated } from "./useUnmoderated.ts";

export function Discussion() {
  const game = useUnmoderated();
  const text = t.unmoderated.discussion;
  const main = game.hasAnswered
    ? { label: text.progress(game.view.answered.length) }
    : { label: text.ready, run: () => game.answer() };
  return (
    <Turn title={text.title} hint={text.hint} main={main}>
      <VillageGrid noteOn={stepNotes(game)} />
      <LatestNews />
    </Turn>
  );
}
