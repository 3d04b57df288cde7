import type { refusals as english } from "../en/refusals.ts";

export const refusals: typeof english = {
  "not-your-turn": "Ce n’est pas ton tour.",
  "vote-for-self": "On ne peut pas se désigner soi-même.",
  "cannot-vote": "Cette personne ne vote pas cette fois.",
  "not-a-candidate": "On ne peut pas désigner cette personne.",

  "too-few-cards": ({ fewest }) =>
    `Il faut au moins ${fewest} cartes pour ce jeu. Ajoute un paquet.`,
  "no-such-deck": ({ name }: { name?: string }) =>
    name
      ? `Le paquet « ${name} » est introuvable. Ajoute-le à nouveau ou choisis d’autres paquets.`
      : "Choisis au moins un des paquets du salon.",
  "deck-exists": ({ name }: { name: string }) =>
    `Ce salon a déjà un paquet « ${name} ». Choisis un autre nom.`,
  "bad-deck-name": ({ most }) => `Donne au paquet un nom de ${most} caractères maximum.`,
  "deck-name-taken": "Le serveur a déjà un paquet de ce nom. Choisis un autre nom.",
  "too-many-decks": ({ most }) =>
    `Tu peux ajouter ${most} paquets par salon. Pour en remplacer un, utilise le même nom.`,
};
