import type { refusals as english } from "../en/refusals.ts";

export const refusals: typeof english = {
  "team-too-small": ({ fewest }) => `Il faut au moins ${fewest} joueurs par équipe.`,
  "no-such-team": "Cette équipe n’existe pas dans cette partie.",
  "already-ready": "C’est déjà noté.",
  "not-started": "La partie n’a pas encore commencé.",
  "not-paused": "La partie n’est pas en pause.",
  "not-the-giver": "C’est à la personne qui fait deviner de décider.",
  "cannot-buzz": "Tu ne peux pas buzzer sur cette carte.",
  "buzz-open": "Réponds d’abord au buzz, ou passe la carte.",
  "no-such-buzz": "Ce buzz est déjà réglé.",
};
