import { useEffect, useReducer } from "preact/hooks";
import { useRoom } from "../../../../room/context.ts";
import { t } from "../../messages/index.ts";
import type { TimedGame } from "../useTimed.ts";
import { scriptOf, type Slide } from "./script.ts";

export interface ShownSlide extends Slide {
  number: number;
  /** As in "How to play · 2 of 7". */
  progress: string;
}

/** The slide that every screen shows now, by the server's clock, or null if there is none. */
export function useIntroduction({ view, settings, isClassic }: TimedGame): ShownSlide | null {
  const { introduction, square: { cast } } = view, { onACall, hunch: hasHunch } = settings;
  const { clock } = useRoom().connection;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { endsAt = null, left = null } = introduction?.timer ?? {};
  const msLeft = endsAt === null ? left ?? 0 : clock.msUntil(endsAt);
  const premise = introduction &&
    { ...introduction, cast, onACall, hasHunch, wolvesWinAtParity: isClassic };
  const slides = premise ? scriptOf(premise, t) : [];
  const msAfter = (at: number) =>
    slides.slice(at + 1).reduce((ms, { seconds }) => ms + 1000 * seconds, 0);
  const at = slides.findIndex((_, at) => msAfter(at) < msLeft);

  useEffect(() => {
    if (at < 0 || endsAt === null) return;
    const alarm = setTimeout(redraw, clock.msUntil(endsAt - msAfter(at)));
    return () => clearTimeout(alarm);
  });

  const slide = slides[at];
  if (!slide) return null;
  return { ...slide, number: at + 1, progress: t.introduction.progress(at + 1, slides.length) };
}
