import { useState } from "preact/hooks";
import { useGame } from "../../../../room/useGame.ts";
import { Button } from "../../../../ui/Button.tsx";
import { LineUp, Portrait } from "../../art/Portrait.tsx";
import { t } from "../../messages/index.ts";
import { VillageScene } from "../../village/Village.tsx";
import type { TimedGame, TimedName } from "../useTimed.ts";
import type { Page } from "./script.ts";
import "../../news/spotlight.css";
import "./Introduction.css";

interface IntroductionProps {
  game: TimedGame;
  pages: Page[];
  onDone(): void;
}

/** The introduction on a phone. Its reader turns the pages. */
export function Introduction({ game, pages, onDone }: IntroductionProps) {
  const [turned, turnTo] = useState(0), at = Math.min(turned, pages.length - 1);
  const { title, text, pictures } = pages[at]!, words = t.introduction;
  const main = at + 1 < pages.length
    ? { label: words.next, run: () => turnTo(at + 1) }
    : { label: words.toMyCard, run: onDone };
  return (
    <VillageScene
      when={words.progress(at + 1, pages.length)}
      title={title}
      timer={game.view.timer}
      main={main}
      beside={<Button disabled={at === 0} onClick={() => turnTo(at - 1)}>{words.back}</Button>}
      foot={
        <div class="introduction-links">
          <Button look="quiet" onClick={onDone}>{words.skip}</Button>
          <SkipForEveryone game={game} />
        </div>
      }
    >
      <div class="spotlight" role="status">
        <div>
          {pictures.length > 1
            ? <LineUp of={pictures} />
            : <Portrait of={pictures[0]!} size="large" />}
        </div>
        <p class="spotlight-line">{text}</p>
      </div>
    </VillageScene>
  );
}

export function SkipForEveryone({ game }: { game: TimedGame }) {
  const { isHost, online, move } = useGame<TimedName>();
  if (!isHost || !game.view.introduction?.timer.length) return null;
  return (
    <Button
      look="quiet"
      disabled={!online}
      onClick={() => move({ type: "skip-introduction" })}
    >
      {t.introduction.skipForEveryone}
    </Button>
  );
}
