import { t } from "../messages/index.ts";
import { MyCard } from "../village/MyCard.tsx";
import { VillageScene } from "../village/Village.tsx";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";
import { progressOf } from "./wording.ts";

export function Deal({ game }: { game: TimedGame }) {
  const { view } = game, text = t.werewolf.deal;
  if (view.me!.answer) {
    return <Turn game={game} title={text.waiting} hint={text.progress(...progressOf(game))} />;
  }
  const main = { label: text.confirm, run: () => game.answer() };
  return (
    <VillageScene
      when={text.when}
      title={text.title}
      hint={text.hint}
      timer={view.timer}
      main={main}
    >
      <MyCard game={game} look="card" />
    </VillageScene>
  );
}
