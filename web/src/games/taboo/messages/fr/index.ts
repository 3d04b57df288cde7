import type { messages as english } from "../en/index.ts";
import { refusals } from "./refusals.ts";
import { taboo } from "./taboo.ts";
import { tabooSetup } from "./tabooSetup.ts";

export const messages: typeof english = {
  tv: {
    taboo: {
      upLine: [
        (giver, team) => `${giver} fait deviner pour les ${team}.`,
        (giver, team) => `Place aux joueurs des ${team}. ${giver}, à toi.`,
        (giver, team) => `Les ${team} comptent sur ${giver}.`,
      ],
      go: ["C’est parti !", "À toi de jouer !", "Top chrono !"],
      turnOver: ["Le tour est terminé.", "Le temps est écoulé.", "Stop, c’est fini."],
    },
  },
  taboo,
  tabooSetup,
  refusals,
};
