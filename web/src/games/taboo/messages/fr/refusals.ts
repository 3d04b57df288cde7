import type { refusals as english } from "../en/refusals.ts";
import { deckFaults } from "./deckFaults.ts";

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

  "no-such-deck": "Choisis au moins un des paquets du salon.",
  "bad-deck-name": ({ most }) => `Donne au paquet un nom de ${most} caractères maximum.`,
  "deck-name-taken": "Le serveur a déjà un paquet de ce nom. Choisis un autre nom.",
  "too-many-decks": ({ most }) =>
    `Tu peux ajouter ${most} paquets par salon. Pour en remplacer un, utilise le même nom.`,
  ...deckFaults,
};
