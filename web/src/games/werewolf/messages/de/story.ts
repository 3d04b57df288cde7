import type { story as english } from "../en/story.ts";
import { list } from "../../../../messages/de/grammar.ts";

export const story: typeof english = {
  winners: (names) => `Gut gespielt, ${list(names)}!`,
  over: "Spielende",
  cancelled: { title: "Das Spiel wurde abgebrochen", reason: "Niemand gewinnt." },
  begin: "Rückblick",
  again: "Noch mal ansehen",
  skip: "Zu allen Rollen",
  next: "Weiter",
  progress: (page, pages) => `Rückblick · ${page} von ${pages}`,
  history: "Die ganze Geschichte",
  noHistory: "Noch ist nichts passiert.",

  pickSuspects: "Wen verdächtigst du?",
  allRight: "Volltreffer!",
  rightAbout: (wolves) => wolves.length ? `Richtig bei ${list(wolves)}.` : "Kein Wolf dabei.",
  guess: {
    invitation: "Wer sind die Wölfe? Tippe an, wen du verdächtigst. Am Ende sehen es alle.",
    save: "Verdacht speichern",
    saved: "Verdacht gespeichert",
    title: "Wen die Toten verdächtigt haben",
    made: (ghost, names) => `${ghost} hat ${list(names) || "niemanden"} verdächtigt.`,
  },
};
