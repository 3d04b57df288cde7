import type { season as english } from "../en/season.ts";
import { list, plural } from "./grammar.ts";

const points = (count: number) => plural(count, { one: "# point", other: "# points" });

export const season: typeof english = {
  title: "La saison",
  allTimeScores: "Classement de la saison",
  chart: "Points au fil des soirées",
  points,
  pointsHeading: "Points",
  worth: (games) =>
    `Une victoire vaut ${
      list(games.map((game, at) => `${at ? game.points : points(game.points)} (${game.title})`))
    }.`,
  empty: "Aucune partie ne compte encore pour cette saison.",
  earlier: "Saisons précédentes",
  numbered: (number) => `Saison ${number}`,
  games: {
    title: "Retirer une partie",
    wonBy: (names) => `Gagnée par ${list(names)}`,
    struck: "Cette partie ne compte pas.",
    strike: "Retirer cette partie",
    strikeWarning: "Elle ne comptera plus pour personne. Elle reste dans les parties passées.",
    count: "La compter à nouveau",
    countWarning: "Ses points reviennent dans le classement.",
    older: "Parties plus anciennes",
    newer: "Parties plus récentes",
    none: "Aucune partie terminée ici.",
  },
  startNew: "Commencer une nouvelle saison",
  startNewWarning:
    "Tout le monde repart de 0 point. Tu pourras encore consulter cette saison, mais plus la modifier.",
  tapAName: "Touche un nom pour voir ses camps, ses rôles et ses prix.",
  record: (wins, games) =>
    `${plural(wins, { one: "# victoire", other: "# victoires" })} sur ${games}`,
  kinds: { game: "Par jeu", side: "Par camp", role: "Par rôle", award: "Prix" },
  columns: { game: "Jeu", side: "Camp", role: "Rôle", award: "Prix", evening: "Soirée" },
  export: "Exporter en tableau (CSV)",
  csvSeparator: ";",
  newPhone: "Nouveau téléphone ? Entre avec ton ancien nom. L’hôte peut te rendre tes scores.",
  moment: (date) => date.toLocaleString("fr-FR", { dateStyle: "medium", timeStyle: "short" }),
  day: (date) => date.toLocaleDateString("fr-FR", { dateStyle: "medium" }),
};
