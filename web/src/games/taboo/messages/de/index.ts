import type { messages as english } from "../en/index.ts";
import { refusals } from "./refusals.ts";
import { taboo } from "./taboo.ts";
import { tabooSetup } from "./tabooSetup.ts";

export const messages: typeof english = {
  games: {
    taboo: {
      title: "Tabu",
      players: "Ab 2 Personen, in 1 bis 4 Teams",
      blurb: "Erkläre deinem Team den Begriff, ohne die fünf Tabuwörter zu sagen.",
    },
  },
  tv: {
    taboo: {
      upLine: (giver, team) => `${giver} erklärt für die ${team}.`,
      go: "Los!",
      turnOver: "Der Zug ist vorbei.",
    },
  },
  taboo,
  tabooSetup,
  refusals,
};
