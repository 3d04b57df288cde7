import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../messages/index.ts";
import { MyCard } from "../village/MyCard.tsx";
import { VillageScene } from "../village/Village.tsx";
import { Introduction, SkipForEveryone } from "./introduction/Introduction.tsx";
import { newToThisBrowser, pagesOf, remember } from "./introduction/pages.ts";
import { closesEyes } from "./night/closedEyes.ts";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";
import { progressOf } from "./wording.ts";

export function Deal({ game }: { game: TimedGame }) {
  const { view } = game, text = t.werewolf.deal;
  const [asked, ask] = useState<"all" | "none">();
  if (view.me!.answer) {
    return <Turn game={game} title={text.waiting} hint={text.progress(...progressOf(game))} />;
  }
  const all = pagesOf(game), unseen = view.introduction && !asked ? newToThisBrowser(all) : [];
  const pages = asked === "all" ? all : unseen;
  if (pages.length > 0) {
    const close = () => {
      remember(pages);
      ask("none");
    };
    return <Introduction game={game} pages={pages} onDone={close} />;
  }
  const main = { label: text.confirm, run: () => game.answer() };
  return (
    <VillageScene
      when={text.when}
      title={text.title}
      hint={text.hint}
      timer={view.timer}
      main={main}
      foot={
        <div class="introduction-links">
          <Button look="quiet" onClick={() => ask("all")}>{t.introduction.open}</Button>
          <SkipForEveryone game={game} />
        </div>
      }
    >
      {closesEyes(game.settings) && <p class="visually-hidden">{t.night.eyes.headphones}</p>}
      <MyCard game={game} look="card" />
    </VillageScene>
  );
}
