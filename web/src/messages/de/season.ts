import type { season as english } from "../en/season.ts";

export const season: typeof english = {
  title: "Die Saison",
  allTimeScores: "Ewige Rangliste",
  chart: "Siege im Lauf der Abende",
  tapAName: "Tippe auf einen Namen, um Seiten, Rollen und Preise zu sehen.",
  record: (wins, games) => `${wins} von ${games} gewonnen`,
  kinds: { game: "Nach Spiel", side: "Nach Seite", role: "Nach Rolle", award: "Preise" },
  columns: { game: "Spiel", side: "Seite", role: "Rolle", award: "Preis", evening: "Abend" },
  export: "Als Tabelle exportieren (CSV)",
  csvSeparator: ";",
  newPhone:
    "Neues Handy? Komm unter deinem alten Namen rein. Der Host kann dir deine Punkte zurückgeben.",
  day: (date) => date.toLocaleDateString("de-DE", { dateStyle: "medium" }),
};
