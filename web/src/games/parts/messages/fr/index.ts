import type { messages as english } from "../en/index.ts";
import { refusals } from "./refusals.ts";

export const messages: typeof english = {
  parts: {
    players: "Joueurs",
    noLimit: "Sans limite",
    pick: "Choisis quelqu’un",
    holdToPeek: "Touche la carte pour la voir, et encore pour la cacher.",
    lastCall: "Derniers mots ! Le vote va commencer.",
    tally: "Votes",
    votes: (count) => `${count} voix`,

    ballot: {
      confirm: (name) => `Désigner ${name}`,
      cast: (name) => `Tu as désigné ${name}`,
      abstain: "Voter blanc",
      abstained: "Tu as voté blanc",
      mayChange: "Tu peux changer d’avis tant que tout le monde n’a pas voté.",
    },
  },
  refusals,
};
