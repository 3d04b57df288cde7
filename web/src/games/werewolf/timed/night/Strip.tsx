import { useLayoutEffect } from "preact/hooks";
import type { NightSheet } from "../../../../protocol.gen.ts";
import { Icon } from "../../../../ui/Icon.tsx";
import { settle } from "../../../../ui/settling.ts";
import type { Peek } from "../../../parts/usePeek.ts";
import { t } from "../../messages/index.ts";
import type { TimedGame } from "../useTimed.ts";
import { endsTheNight, secretOf } from "./questions.ts";
import "../../../parts/Cover.css";
import "./Strip.css";

interface StripProps {
  game: TimedGame;
  night: NightSheet;
  /** The pick at hand. */
  index: number;
  peek: Peek;
  /** Not on a call, nor while the others have their eyes closed. */
  isCovered: boolean;
}

/** The night's cover. It has one size, open or closed, and hides none of the tiles. */
export function Strip({ game, night, index, peek, isCovered }: StripProps) {
  const text = t.night.strip;
  const isLast = endsTheNight(night);
  // A double tap must not shut it again. Its closing does not settle, or a pick could be lost.
  useLayoutEffect(() => {
    if (peek.open) settle();
  }, [peek.open]);
  return (
    <div class={night.isLettered ? "strip strip-tall" : "strip"}>
      {isCovered && (
        <button class="peek strip-cover" type="button" {...peek.cover}>
          <Icon name="eye" />
          <strong>{isLast ? text.openNews : text.open}</strong>
          <span>{game.view.square.turn === 1 && !isLast ? text.first : text.usual}</span>
        </button>
      )}
      {(peek.open || !isCovered) && (
        <div
          class="strip-secret"
          role="region"
          aria-label={text.label}
          tabIndex={0}
          {...isCovered && peek.secret}
        >
          <Secret {...secretOf(game, night, index)} />
        </div>
      )}
    </div>
  );
}

function Secret({ title, problems, lines, news, answer }: ReturnType<typeof secretOf>) {
  return (
    <>
      <h2>{title}</h2>
      {problems.map((line) => <p key={line} class="strip-problem">{line}</p>)}
      {lines.map((line) => <p key={line}>{line}</p>)}
      {news.map((line) => <p key={line} class="strip-news">{line}</p>)}
      {answer && <p class="strip-answer">{answer}</p>}
    </>
  );
}
