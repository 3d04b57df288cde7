import { signal } from "@preact/signals";

function follow(media: string) {
  const query = matchMedia(media), matches = signal(query.matches);
  query.addEventListener("change", () => matches.value = query.matches);
  return matches;
}

const isWide = follow("(min-width: 760px) and (min-height: 481px)");
const fitsBeside = follow("(min-width: 900px) and (min-height: 481px) and (min-aspect-ratio: 5/4)");
const fitsAbove = follow("(min-width: 600px) and (min-height: 680px)");

/** On a call, each player's page is a stage too. */
export const hasOwnStage = signal(false);

/** Where the stage is, seen from the player's hand. A phone has no room for it. */
export const useStagePlace = () =>
  hasOwnStage.value && (fitsBeside.value ? "beside" : fitsAbove.value && "above");

/** Whether this is a tablet or a laptop, with room for two columns that no stage has taken. */
export const useIsWide = () => !useStagePlace() && isWide.value;
