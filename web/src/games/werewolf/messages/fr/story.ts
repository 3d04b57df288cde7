import type { story as english } from "../en/story.ts";
import { list } from "../../../../messages/fr/grammar.ts";

export const story: typeof english = {
  winners: (names) => `Bien joué, ${list(names)} !`,
  over: "Fin de la partie",
  cancelled: { title: "La partie a été annulée", reason: "Personne ne gagne." },
  decided: "Ils sont au moins aussi nombreux que les autres, et plus rien ne peut les arrêter.",
  skipToTheEnd: "Passer à la fin",
  begin: "Voir l’histoire",
  again: "Revoir l’histoire",
  skip: "Voir les rôles",
  next: "Suivant",
  progress: (page, pages) => `L’histoire · ${page} sur ${pages}`,
  history: "Toute l’histoire",
  noHistory: "Il ne s’est encore rien passé.",

  allRight: "Dans le mille !",
  rightAbout: (wolves) => wolves.length ? `Bien vu pour ${list(wolves)}.` : "Aucun loup trouvé.",
  guess: {
    title: "Les pronostics des fantômes",
    tasks: { vote: "Qui va sortir ?", wolves: "Qui est loup ?" },
    task: "Tes pronostics",
    voteHint: "Touche qui sera éliminé, selon toi. Tu sauras ton score à la fin.",
    invitation: "Touche ceux que tu prends pour des loups. Tu sauras à la fin si tu as vu juste.",
    nobody: "Personne",
    nobodyPicked: "Selon toi, personne ne sort",
    score: (ghost, points, right, made) =>
      `${ghost} : ${points}.${made ? ` Votes devinés : ${right} sur ${made}.` : ""}`,
    made: (ghost, names) =>
      names.length ? `${ghost} soupçonnait ${list(names)}.` : `${ghost} ne soupçonnait personne.`,
  },
};
