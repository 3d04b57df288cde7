import type { story as english } from "../en/story.ts";
import { agree, list } from "../../../../messages/fr/grammar.ts";

export const story: typeof english = {
  winners: (names) => `Bien joué, ${list(names)} !`,
  begin: "Voir le récit",
  again: "Revoir le récit",
  skip: "Passer aux rôles",
  back: "Retour",
  next: "Suivant",
  progress: (page, pages) => `Le récit · ${page} sur ${pages}`,
  hunted: (wolves, prey) => `${list(wolves)} ${agree(wolves, "a", "ont")} pris ${prey} pour cible.`,

  pickSuspects: "Touche tes suspects",
  allRight: "Dans le mille !",
  rightAbout: (wolves) =>
    wolves.length ? `Bien vu pour ${list(wolves)}.` : "Pas l’ombre d’un loup.",

  tied: "À égalité",
  lastCall: "Derniers mots ! Le vote va commencer.",
  sameRoom: "Pas de chat pour les loups : écrire les trahirait.",
  onACall: "Les loups ont leur chat privé.",
};
