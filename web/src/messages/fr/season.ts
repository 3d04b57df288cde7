import type { season as english } from "../en/season.ts";

export const season: typeof english = {
  title: "La saison",
  allTimeScores: "Classement général",
  chart: "Victoires au fil des soirées",
  tapAName: "Touche un nom pour voir ses camps, ses rôles et ses prix.",
  record: (wins, games) => `${wins} sur ${games}`,
  kinds: { game: "Par jeu", side: "Par camp", role: "Par rôle", award: "Prix" },
  columns: { game: "Jeu", side: "Camp", role: "Rôle", award: "Prix", evening: "Soirée" },
  export: "Exporter en tableau (CSV)",
  csvSeparator: ";",
  newPhone: "Nouveau téléphone ? Entre avec ton ancien nom. L’hôte peut te rendre tes scores.",
  day: (date) => date.toLocaleDateString("fr-FR", { dateStyle: "medium" }),
};
