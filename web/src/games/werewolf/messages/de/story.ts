import type { story as english } from "../en/story.ts";
import { list } from "../../../../messages/de/grammar.ts";

export const story: typeof english = {
  winners: (names) => `Gut gespielt, ${list(names)}!`,
  over: "Spielende",
  cancelled: { title: "Das Spiel wurde abgebrochen", reason: "Niemand gewinnt." },
  begin: "Rückblick",
  again: "Rückblick wiederholen",
  skip: "Zu allen Rollen",
  next: "Weiter",
  progress: (page, pages) => `Rückblick · ${page} von ${pages}`,
  history: "Die ganze Geschichte",
  noHistory: "Noch ist nichts passiert.",
  hunted: (wolves, prey) =>
    `${list(wolves)} ${wolves.length > 1 ? "hatten" : "hatte"} es auf ${prey} abgesehen.`,

  pickSuspects: "Gib deinen Tipp ab",
  allRight: "Volltreffer!",
  rightAbout: (wolves) => wolves.length ? `Richtig bei ${list(wolves)}.` : "Kein Wolf dabei.",
  guess: {
    invitation: "Wer sind die Wölfe? Tippe an, wen du verdächtigst. Am Ende sehen es alle.",
    save: "Tipp speichern",
    saved: "Tipp gespeichert",
    title: "Die Tipps der Geister",
    made: (ghost, names) => `${ghost} verdächtigte ${list(names) || "niemanden"}.`,
  },

  sameRoom: "Kein Chat für die Wölfe: Das Tippen würde sie verraten.",
  onACall: "Die Wölfe bekommen einen eigenen Chat.",
};
