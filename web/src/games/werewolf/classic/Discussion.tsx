import { t } from "../../../messages/index.ts";
import { PlayerGrid } from "../PlayerGrid.tsx";
import { LatestNews } from "./News.tsx";
import { answeredNote } from "./notes.ts";
import { Turn } from "./Turn.tsx";
import { useClassic } from "./useClassic.ts";

export function Discussion() {
  const { view, me, players, living, settings, play } = useClassic();
  const text = t.classic.discuss;
  const main = me?.answered ? { label: text.progress(view.answered.length, living) } : {
    label: settings.majorityOpensVote ? text.ready : text.open,
    run: () => play({ type: "open-vote" }),
  };
  return (
    <Turn title={text.title} hint={text.hint} main={main}>
      <LatestNews />
      <PlayerGrid players={players} noteOn={answeredNote(view)} />
    </Turn>
  );
}
