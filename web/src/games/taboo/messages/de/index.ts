import type { messages as english } from "../en/index.ts";
import { refusals } from "./refusals.ts";
import { taboo } from "./taboo.ts";
import { tabooSetup } from "./tabooSetup.ts";

export const messages: typeof english = {
  tv: {
    taboo: {
      upLine: [
        (giver, team) => `${giver} erklärt für die ${team}.`,
        (giver, team) => `Jetzt die ${team}. ${giver}, du bist dran.`,
        (giver, team) => `Die ${team} setzen auf ${giver}.`,
      ],
      go: ["Los!", "Auf geht’s!", "Die Zeit läuft!"],
      turnOver: ["Der Zug ist vorbei.", "Die Zeit ist um.", "Stopp! Das war’s."],
    },
  },
  taboo,
  tabooSetup,
  refusals,
};
