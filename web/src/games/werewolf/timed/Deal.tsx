import { t } from "../messages/index.ts";
import { MyCard } from "../village/MyCard.tsx";
import { VillageScene } from "../village/Village.tsx";
import { VillageGrid } from "../village/VillageGrid.tsx";
import type { TimedGame } from "./model.ts";
import { Turn } from "./Turn.tsx";
import { progressOf, stepNotes } from "./wording.ts";

export function Deal({ game }: { game: TimedGame }) {
  const { name, timer } = game.step;
  const text = t.werewolf.deal;
  if (game.prompt!.answer) {
    return (
      <Turn game={game} title={text.waiting} hint={text.progress(...progressOf(game))}>
        <VillageGrid game={game} noteOn={stepNotes(game)} />
      </Turn>
    );
  }
  const main = { label: text.confirm, run: () => game.answer() };
  return (
    <VillageScene when={name} title={text.title} hint={text.hint} timer={timer} main={main}>
      <MyCard game={game} look="card" />
    </VillageScene>
  );
}
