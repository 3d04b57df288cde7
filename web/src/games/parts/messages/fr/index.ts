import type { messages as english } from "../en/index.ts";

export const messages: typeof english = {
  parts: {
    players: "Joueurs",
    noLimit: "Sans limite",
    pick: "Choisis quelqu’un",
    holdToPeek: "Appuie pour regarder",
    lastCall: "Derniers mots ! Le vote va commencer.",
    tally: "Votes",
    votes: (count) => `${count} voix`,

    ballot: {
      confirm: (name) => `Désigner ${name}`,
      cast: (name) => `Tu as désigné ${name}`,
      abstain: "Voter blanc",
      abstained: "Tu as voté blanc",
      mayChange: "Tu peux changer d’avis jusqu’à la fin du vote.",
    },
  },
};
