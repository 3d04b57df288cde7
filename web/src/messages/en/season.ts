export const season = {
  title: "The season",
  allTimeScores: "All-time scores",
  chart: "Wins over the evenings",
  tapAName: "Tap a name for their sides, roles and awards.",
  record: (wins: number, games: number) => `won ${wins} of ${games}`,
  kinds: { game: "By game", side: "By side", role: "By role", award: "Awards" },
  columns: { game: "Game", side: "Side", role: "Role", award: "Award", evening: "Evening" },
  export: "Export as a spreadsheet (CSV)",
  /** The one that spreadsheets expect where this language is spoken. */
  csvSeparator: ",",
  newPhone: "On a new phone? Join under your old name. The host can give you your scores back.",
  day: (date: Date) => date.toLocaleDateString("en-GB", { dateStyle: "medium" }),
};
