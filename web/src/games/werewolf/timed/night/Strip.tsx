import { useLayoutEffect } from "preact/hooks";
import type { NightSheet } from "../../../../protocol.gen.ts";
import { Fitted } from "../../../../ui/Fitted.tsx";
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
  // A double tap must not shut it again. Nothing else about it settles, or a pick could be lost.
  useLayoutEffect(() => {
    if (peek.isOpenedByHand) settle();
  }, [peek.isOpenedByHand]);
  return (
    <div class={night.isLettered ? "strip strip-tall" : "strip"} data-covered={isCovered}>
      {isCovered && (
        <button class="peek strip-cover" type="button" {...peek.cover}>
          <Back game={game} night={night} />
        </button>
      )}
      {(peek.open || !isCovered) && (
        <div
          class="strip-secret"
          role="region"
          aria-label={t.night.strip.label}
          tabIndex={0}
          {...isCovered && peek.secret}
        >
          <Secret {...secretOf(game, night, index)} />
        </div>
      )}
    </div>
  );
}

/** The night's only advice stands here. */
function Back({ game: { view }, night }: Pick<StripProps, "game" | "night">) {
  const text = t.night.strip, isLast = endsTheNight(night);
  const [title, advice] = night.isHunch
    ? [t.night.titles.hunch, text.hunch]
    : isLast
    ? [text.openNews, text.news]
    : [text.open, view.square.turn === 1 ? text.first : text.usual];
  const waitsForEver = view.me!.answer && view.timer.length === null;
  return (
    <>
      <Icon name="eye" />
      <strong>{title}</strong>
      <span>{waitsForEver ? text.untimed : advice}</span>
    </>
  );
}

function Secret({ title, problems, lines, news, answer }: ReturnType<typeof secretOf>) {
  return (
    <>
      <h2>
        <Fitted>{title}</Fitted>
      </h2>
      <div class="strip-lines">
        <Fitted>
          {problems.map((line) => <p key={line} class="strip-problem">{line}</p>)}
          {lines.slice(0, -1).map((line) => <p key={line} class="strip-explanation">{line}</p>)}
          {lines.slice(-1).map((line) => <p key={line}>{line}</p>)}
          {news.map((line) => <p key={line} class="strip-news">{line}</p>)}
          {answer && <p class="strip-answer">{answer}</p>}
        </Fitted>
      </div>
    </>
  );
}
