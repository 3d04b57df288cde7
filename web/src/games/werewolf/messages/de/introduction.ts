import type { introduction as english } from "../en/introduction.ts";

export const introduction: typeof english = {
  setting: { label: "Einführung", hint: "Erklärt allen Neuen das Spiel und seine Rollen." },
  progress: (page, pages) => `So geht’s · ${page} von ${pages}`,
  skip: "Einführung überspringen",
  open: "Einführung zeigen",
  back: "Zurück",
  next: "Weiter",
  toMyCard: "Zu meiner Karte",
  skipForEveryone: "Für alle überspringen",
  titles: {
    story: "Willkommen im Dorf",
    wolves: "Die Wölfe",
    roles: "Wer noch dabei ist",
    night: "In der Nacht",
    day: "Am Tag",
    winning: "Wer gewinnt",
  },
  story: "Im Dorf verstecken sich Werwölfe. Deine geheime Karte sagt, was du bist.",
  wolves: (count) =>
    count === 1
      ? "Jemand von euch ist ein Werwolf."
      : `${count} von euch sind Werwölfe. Sie kennen einander.`,
  secretWolves: "Wie viele Werwölfe es gibt, ist geheim.",
  secretRoles:
    "Welche Rollen dabei sind, ist geheim. Deine Karte sagt, was du kannst und wie du gewinnst.",
  calledNight:
    "Alle schließen die Augen. Wird deine Rolle aufgerufen, öffne sie und antworte am Handy.",
  calledNightOnACall:
    "Die Rollen werden nacheinander aufgerufen. Ist deine dran, antworte auf deinem Bildschirm.",
  night:
    "Die Wölfe wählen ein Opfer. Alle öffnen die Karte am Handy, lesen eine geheime Frage und tippen auf einen Namen.",
  nightOnACall:
    "Die Wölfe wählen ein Opfer. Alle lesen auf dem Bildschirm eine geheime Frage und tippen auf einen Namen.",
  bets:
    "Hast du keine Fähigkeit, wettest du, etwa darauf, wer ein Wolf ist. Am Ende gibt es Punkte.",
  betsAndHunch:
    "Wer keine Fähigkeit hat, wettet, etwa wer ein Wolf ist. In manchen Nächten nennen alle auch einen Verdacht.",
  day: "Ihr erfahrt, wer gestorben ist, beratet euch und wählt jemanden raus.",
  win: "Das Dorf gewinnt, wenn alle Wölfe tot sind. Die Wölfe, wenn nur noch sie leben.",
  winAtParity:
    "Das Dorf gewinnt, wenn alle Wölfe tot sind. Die Wölfe, wenn sie das halbe Dorf sind.",
};
