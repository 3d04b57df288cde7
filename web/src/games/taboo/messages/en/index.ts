import { refusals } from "./refusals.ts";
import { taboo } from "./taboo.ts";
import { tabooSetup } from "./tabooSetup.ts";

export const messages = {
  tv: {
    taboo: {
      upLine: [
        (giver: string, team: string) => `${giver} gives the clues for the ${team}.`,
        (giver: string, team: string) => `Over to the ${team}. ${giver}, you are up.`,
        (giver: string, team: string) => `The ${team} are counting on ${giver}.`,
      ],
      go: ["Go!", "Off you go!", "The clock is running!"],
      turnOver: ["The turn is over.", "Time is up.", "Stop! That is the turn."],
    },
  },
  taboo,
  tabooSetup,
  refusals,
};
