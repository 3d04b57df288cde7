import type { story as english } from "../en/story.ts";
import { list } from "../../../../messages/fr/grammar.ts";

export const story: typeof english = {
  winners: (names) => `Bien joué, ${list(names)} !`,
  over: "Fin de la partie",
  cancelled: { title: "La partie a été annulée", reason: "Personne ne gagne." },
  begin: "Voir l’histoire",
  again: "Revoir l’histoire",
  skip: "Voir les rôles",
  next: "Suivant",
  progress: (page, pages) => `L’histoire · ${page} sur ${pages}`,
  history: "Toute l’histoire",
  noHistory: "Il ne s’est encore rien passé.",

  pickSuspects: "Touche tes suspects",
  allRight: "Dans le mille !",
  rightAbout: (wolves) => wolves.length ? `Bien vu pour ${list(wolves)}.` : "Aucun loup trouvé.",
  guess: {
    invitation: "Qui sont les loups ? Touche tes suspects. Ton pronostic sera révélé à la fin.",
    save: "Valider mon pronostic",
    saved: "Pronostic validé",
    title: "Les pronostics des fantômes",
    made: (ghost, names) =>
      names.length ? `${ghost} soupçonnait ${list(names)}.` : `${ghost} ne soupçonnait personne.`,
  },
};
