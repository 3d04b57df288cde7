import { refusals } from "./refusals.ts";
import { taboo } from "./taboo.ts";
import { tabooSetup } from "./tabooSetup.ts";

export const messages = {
  games: {
    taboo: {
      title: "Taboo",
      players: "2 or more players, in 1 to 4 teams",
      blurb: "Get your team to say the word, without the five words you need most.",
    },
  },
  tv: {
    taboo: {
      upLine: (giver: string, team: string) => `${giver} gives the clues for the ${team}.`,
      go: "Go!",
      turnOver: "The turn is over.",
    },
  },
  taboo,
  tabooSetup,
  refusals,
};
