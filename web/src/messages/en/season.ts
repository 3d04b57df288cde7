import { list, plural } from "./grammar.ts";

const points = (count: number) => plural(count, { one: "# point", other: "# points" });

export const season = {
  title: "The season",
  allTimeScores: "This season’s scores",
  chart: "Points over the evenings",
  points,
  pointsHeading: "Points",
  worth: (games: { title: string; points: number }[]) =>
    `A win is worth ${
      list(games.map((game, at) => `${at ? game.points : points(game.points)} in ${game.title}`))
    }.`,
  empty: "No game counts for this season yet.",
  earlier: "Earlier seasons",
  numbered: (number: number) => `Season ${number}`,
  games: {
    title: "Strike a game",
    wonBy: (names: string[]) => `Won by ${list(names)}`,
    struck: "This game does not count.",
    strike: "Strike this game",
    strikeWarning: "It will no longer count for anybody. It stays in Past games.",
    count: "Count it again",
    countWarning: "Its points go back into the scores.",
    older: "Older games",
    newer: "Newer games",
    none: "No finished games here.",
  },
  startNew: "Start a new season",
  startNewWarning:
    "Everybody starts again from 0 points. You can still read this season, but no longer change it.",
  tapAName: "Tap a name for their sides, roles and awards.",
  record: (wins: number, games: number) => `won ${wins} of ${games}`,
  kinds: { game: "By game", side: "By side", role: "By role", award: "Awards" },
  columns: { game: "Game", side: "Side", role: "Role", award: "Award", evening: "Evening" },
  export: "Export as a spreadsheet (CSV)",
  /** The one that spreadsheets expect where this language is spoken. */
  csvSeparator: ",",
  newPhone: "On a new phone? Join under your old name. The host can give you your scores back.",
  moment: (date: Date) => date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
  day: (date: Date) => date.toLocaleDateString("en-GB", { dateStyle: "medium" }),
};
