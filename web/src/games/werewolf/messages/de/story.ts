import type { story as english } from "../en/story.ts";
import { list } from "../../../../messages/de/grammar.ts";

export const story: typeof english = {
  winners: (names) => `Gut gespielt, ${list(names)}!`,
  over: "Spielende",
  cancelled: { title: "Das Spiel wurde abgebrochen", reason: "Niemand gewinnt." },
  decided: "Sie sind mindestens so viele wie die anderen, und nichts kann sie mehr aufhalten.",
  skipToTheEnd: "Zum Ende springen",
  begin: "Rückblick",
  again: "Noch mal ansehen",
  skip: "Zu allen Rollen",
  next: "Weiter",
  progress: (page, pages) => `Rückblick · ${page} von ${pages}`,
  history: "Die ganze Geschichte",
  noHistory: "Noch ist nichts passiert.",

  allRight: "Volltreffer!",
  rightAbout: (wolves) => wolves.length ? `Richtig bei ${list(wolves)}.` : "Kein Wolf dabei.",
  guess: {
    title: "Wen die Toten verdächtigt haben",
    tasks: { vote: "Wer fliegt raus?", wolves: "Wer ist ein Wolf?" },
    task: "Deine Tipps",
    voteHint: "Tippe an, wen das Dorf wohl rauswählt. Deine Punkte erfährst du am Ende.",
    invitation: "Tippe alle an, die du für Wölfe hältst. Die Auflösung kommt am Ende.",
    nobody: "Niemand",
    nobodyPicked: "Dein Tipp: Niemand fliegt raus",
    score: (ghost, points, right, made) =>
      `${ghost}: ${points}.${made ? ` ${right} von ${made} Abstimmungen richtig getippt.` : ""}`,
    made: (ghost, names) => `${ghost} hat ${list(names) || "niemanden"} verdächtigt.`,
  },
};
