import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

function follow(media: string) {
  const query = matchMedia(media), matches = signal(query.matches);
  query.addEventListener("change", () => matches.value = query.matches);
  return matches;
}

const isWide = follow("(min-width: 760px) and (min-height: 481px)");
const fitsStage = follow("(min-width: 620px) and (min-height: 481px)");
const fitsBeside = follow("(min-width: 860px)");
const fitsAbove = follow("(min-height: 920px)");
export const isLow = follow("(max-height: 700px)");
const isWatching = signal(false);

/** On a call, each player's page is a stage too. */
export const hasOwnStage = signal(false);

/** Whether the stage has a picture, in sight or not. A phone has no room for one. */
export const useHasPicture = () => hasOwnStage.value && fitsStage.value;

/** Where the stage is in sight, seen from the hand. It gets only what the hand can spare. */
export const useStagePlace = () =>
  useHasPicture() &&
  (fitsBeside.value ? "beside" : (fitsAbove.value || isWatching.value) && "above");

/** For a screen that asks nothing of the player, and so can spare room for the stage. */
export function useWatching() {
  useLayoutEffect(() => {
    isWatching.value = true;
    return () => void (isWatching.value = false);
  }, []);
}

/** Whether this is a tablet or a laptop, with room for two columns that no stage has taken. */
export const useIsWide = () => !useHasPicture() && isWide.value;
