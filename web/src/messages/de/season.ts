import type { season as english } from "../en/season.ts";
import { list, plural } from "./grammar.ts";

const points = (count: number) => plural(count, { one: "# Punkt", other: "# Punkte" });

export const season: typeof english = {
  title: "Die Saison",
  allTimeScores: "Rangliste der Saison",
  chart: "Punkte im Lauf der Abende",
  points,
  pointsHeading: "Punkte",
  worth: (games) =>
    `Ein Sieg bringt ${
      list(games.map((game, at) => `${at ? game.points : points(game.points)} bei ${game.title}`))
    }.`,
  empty: "Für diese Saison zählt noch kein Spiel.",
  earlier: "Frühere Saisons",
  numbered: (number) => `Saison ${number}`,
  games: {
    title: "Ein Spiel streichen",
    wonBy: (names) => `Gewonnen von ${list(names)}`,
    struck: "Dieses Spiel zählt nicht.",
    strike: "Dieses Spiel streichen",
    strikeWarning: "Es zählt dann für niemanden mehr. Bei den früheren Spielen bleibt es stehen.",
    count: "Wieder zählen",
    countWarning: "Seine Punkte kommen zurück in die Rangliste.",
    older: "Ältere Spiele",
    newer: "Neuere Spiele",
    none: "Hier gibt es keine beendeten Spiele.",
  },
  startNew: "Neue Saison beginnen",
  startNewWarning:
    "Alle fangen wieder bei 0 Punkten an. Diese Saison kannst du weiter ansehen, aber nicht mehr ändern.",
  tapAName: "Tippe auf einen Namen, um Seiten, Rollen und Preise zu sehen.",
  record: (wins, games) => `${wins} von ${games} gewonnen`,
  kinds: { game: "Nach Spiel", side: "Nach Seite", role: "Nach Rolle", award: "Preise" },
  columns: { game: "Spiel", side: "Seite", role: "Rolle", award: "Preis", evening: "Abend" },
  export: "Als Tabelle exportieren (CSV)",
  csvSeparator: ";",
  newPhone:
    "Neues Handy? Komm unter deinem alten Namen rein. Der Host kann dir deine Punkte zurückgeben.",
  moment: (date) => date.toLocaleString("de-DE", { dateStyle: "medium", timeStyle: "short" }),
  day: (date) => date.toLocaleDateString("de-DE", { dateStyle: "medium" }),
};
