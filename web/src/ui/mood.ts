import { useLayoutEffect } from "preact/hooks";

export type Mood = "day" | "dawn" | "dusk" | "night" | "ghost";

/** Colours the whole page, and the browser's bars, while the calling component is shown. */
export function useMood(mood: Mood) {
  useLayoutEffect(() => {
    setMood(mood);
    return () => setMood("day");
  }, [mood]);
}

export const isMood = (mood: Mood) => document.documentElement.dataset.mood === mood;

function setMood(mood: Mood) {
  const root = document.documentElement;
  root.dataset.mood = mood;
  const colour = getComputedStyle(root).getPropertyValue("--zenith");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
