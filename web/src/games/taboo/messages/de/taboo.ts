import type { taboo as english } from "../en/taboo.ts";
import { list, plural, sections } from "../../../../messages/de/grammar.ts";

export const taboo: typeof english = {
  teams: ["Sterne", "Monde", "Herzen", "Blitze"],
  stranger: "Jemand",
  score: "Punkte",
  points: (count) => plural(count, { one: "# Punkt", other: "# Punkte" }),
  yours: (team) => `${team} (du)`,
  turn: (turn) => `Zug ${turn}`,
  cardsLeft: (count) => plural(count, { one: "Noch # Karte", other: "Noch # Karten" }),
  results: { completed: "Richtig", discarded: "Gepasst", "timed-out": "0 Punkte" },

  gathering: {
    title: "Macht euch bereit",
    hint: "Es geht los, wenn jedes Team mindestens zu zweit ist und alle bereit sind.",
    waiting: "Du bist bereit. Warte auf die anderen …",
    notReady: "Nicht bereit",
    nobody: "Noch niemand",
  },

  offer: {
    yours: "Du bist dran",
    theirs: (giver) => `${giver} ist dran`,
    hints: {
      giver: (seconds) =>
        `Du erklärst ${seconds} Sekunden lang. Lass dein Team nicht aufs Handy schauen.`,
      guesser: (giver) => `Gleich musst du raten. ${giver} startet die Uhr.`,
      rival: (giver) => `Pass auf, ob ${giver} ein Tabuwort sagt.`,
      watcher: (giver) => `${giver} startet die Uhr.`,
    },
    away: (giver) => `${giver} ist offline. Bleibt das so, ist jemand anderes dran.`,
    start: "Uhr starten",
    giver: "Erklärt",
    next: "Danach",
  },

  card: { label: "Die Karte", forbidden: "Tabu sind" },
  giver: {
    title: "Erkläre!",
    correct: "Richtig",
    skip: "Passen",
    giveUp: "Karte abgeben",
    acknowledge: "Weiter",
  },
  rival: {
    title: (giver) => `Hör ${giver} zu`,
    shield: (team) => `Die ${team} dürfen diese Karte nicht sehen.`,
  },
  buzzer: {
    buzz: "Tabu!",
    withdraw: "„Tabu!“ zurücknehmen",
    spent: "Du hast schon gedrückt",
  },
  guesser: {
    title: "Rate!",
    hint: (giver) => `Hör ${giver} zu und ruf die Lösung.`,
  },
  onlooker: {
    title: "Du schaust zu",
    hint: (giver, team) => `${giver} erklärt für die ${team}.`,
    joining: (team) => `Ab dem nächsten Zug spielst du für die ${team}.`,
  },
  buzzedBy: (names) =>
    `${list(names)} ${plural(names.length, { one: "hat", other: "haben" })} „Tabu!“ gedrückt!`,
  sayItAloud: (giver) => `Sag es laut: ${giver} sieht es vielleicht nicht.`,
  finished: "Karten in diesem Zug",
  noneFinished: "Gespielte Karten landen hier.",

  pause: {
    pause: "Pause",
    resume: "Weiter",
    resumeAnyway: "Trotzdem weiterspielen",
    title: "Pause",
    by: (name) => `${name} hat das Spiel pausiert.`,
    anyone: "Alle können es fortsetzen.",
    away: (giver) => `${giver} hat die Verbindung verloren.`,
    untilBack: "Sobald die Verbindung wieder steht, geht es weiter.",
  },

  review: {
    title: "Karten prüfen",
    hint:
      "In letzter Sekunde erraten oder zu spät „Tabu!“ gedrückt? Alle können Karten korrigieren.",
    done: "Nächster Zug",
    finish: "Wer hat gewonnen?",
    waiting: (giver) => `${giver} macht weiter, wenn ihr euch einig seid.`,
  },

  scoreCard: {
    title: "Punktezettel",
    empty: "Noch wurde keine Karte gespielt.",
    word: "Begriff",
    total: "Summe",
    turn: (turn, giver, team) => `Zug ${turn}: ${giver} für die ${team}`,
    point: "+1",
  },

  ending: {
    over: "Spielende",
    youWon: "Ihr habt gewonnen",
    winners: (teams) =>
      teams.length === 1 ? `Die ${teams[0]} gewinnen!` : `Gleichstand: ${list(teams)}!`,
    alone: (points) =>
      plural(points, { one: "Ihr habt # Punkt geholt!", other: "Ihr habt # Punkte geholt!" }),
    outOfCards: "Der Stapel ist leer.",
    unfinished: "Dieses Spiel wurde nicht zu Ende gespielt.",
  },

  rules: sections({
    "Erklären":
      "Die Teams wechseln sich ab. Eine Person sieht eine Karte und erklärt ihrem Team den " +
      "Begriff, ohne ein Wort von der Karte zu sagen. Keine Gesten, kein Buchstabieren, " +
      "keine Reime.",
    "Punkten":
      "Schafft so viele Karten wie möglich, bevor die Zeit um ist. Jede erratene Karte ist " +
      "ein Punkt für euch. Wenn ihr passt, bekommt jedes andere Team einen Punkt.",
    "Tabu!": "Die anderen Teams sehen die Karte auch und drücken bei einem Tabuwort „Tabu!“. Wer " +
      "erklärt, gibt die Karte dann ab. Das zählt wie Passen. Bei falschem Alarm geht es einfach " +
      "weiter. Die Uhr hält dabei nicht an.",
    "Gewinnen": "Das Spiel endet, wenn alle ihre Züge gespielt haben oder der Stapel leer ist. " +
      "Das Team mit den meisten Punkten gewinnt.",
  }),
};
