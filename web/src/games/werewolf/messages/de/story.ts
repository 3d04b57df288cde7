import type { story as english } from "../en/story.ts";
import { list } from "../../../../messages/de/grammar.ts";

export const story: typeof english = {
  winners: (names) => `Gut gespielt, ${list(names)}!`,
  begin: "Rückblick",
  again: "Rückblick wiederholen",
  skip: "Zu allen Rollen",
  back: "Zurück",
  next: "Weiter",
  progress: (page, pages) => `Rückblick · ${page} von ${pages}`,
  hunted: (wolves, prey) =>
    `${list(wolves)} ${wolves.length > 1 ? "hatten" : "hatte"} es auf ${prey} abgesehen.`,

  pickSuspects: "Gib deinen Tipp ab",
  allRight: "Volltreffer!",
  rightAbout: (wolves) => wolves.length ? `Richtig bei ${list(wolves)}.` : "Kein Wolf dabei.",

  tied: "Gleich\u00ADstand",
  lastCall: "Letzte Worte! Gleich wird abgestimmt.",
  sameRoom: "Kein Chat für die Wölfe: Das Tippen würde sie verraten.",
  onACall: "Die Wölfe bekommen einen eigenen Chat.",
};
