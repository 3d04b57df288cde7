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
  round: (round, rounds) => `Runde ${round} von ${rounds}`,
  newCardsLeft: (count) => plural(count, { one: "Noch # neue Karte", other: "Noch # neue Karten" }),
  repeating: "Karten wiederholen sich",
  someoneOf: (team) => `Jemand aus dem Team „${team}“`,
  joinedTeam: (name, team) => `${name} spielt jetzt für die ${team}.`,
  buzzedOut: "Gebuzzert",
  results: {
    completed: "Richtig",
    discarded: "Gepasst",
    "timed-out": "0 Punkte",
    skipped: "Übersprungen",
  },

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
      borrower: (giver) => `${giver} erklärt mit einem Handy aus dem Team oder mit dem des Hosts.`,
      onePhone: (host) => `Alle erklären mit dem Handy von ${host}.`,
      watcher: (giver) => `${giver} startet die Uhr.`,
    },
    handTo: (giver) => `Gib ${giver} das Handy`,
    handToTeam: (team) => `Das Handy geht an die ${team}`,
    lastCall: (team) =>
      `Die ${team} haben noch einen Zug, sind aber offline. Kommt niemand zurück, endet das Spiel.`,
    deckSpent: "Ihr habt alle Karten dieser Stapel gesehen. Ab jetzt wiederholen sie sich.",
    toBeat: (best) => `Euer Rekord bisher: ${best}. Schafft ihr mehr?`,
    away: (giver) => `${giver} ist offline. Wenn das so bleibt, ist erst jemand anderes dran.`,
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
    `${names.length > 2 ? names.length + " Leute" : list(names)} ${
      names.length > 1 ? "haben" : "hat"
    } „Tabu!“ gedrückt!`,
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
    lentAway: (giver, lender) =>
      `${giver} hatte das Handy von ${lender}, und das hat die Verbindung verloren.`,
    onlyHost: "Der Host kann es fortsetzen.",
    untilBack: "Sobald die Verbindung wieder steht, geht es weiter.",
  },

  takeOver: {
    hint: (handOver) => `Der Zug kann hier weitergehen. ${handOver}.`,
    yours: "Du kannst hier weitermachen.",
    button: "Mit diesem Handy weiterspielen",
  },

  review: {
    title: "Karten prüfen",
    hint:
      "In letzter Sekunde erraten oder zu spät „Tabu!“ gedrückt? Alle können Karten korrigieren.",
    hostsHint: "Stimmt ein Ergebnis nicht? Der Host kann es ändern.",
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
    noWinner: "Diesmal gewinnt niemand",
    onFullRounds: (score) => `Es zählen nur volle Runden. Damit steht es ${score}.`,
    newBest: (old) => `Neuer Rekord! Der alte war ${old}.`,
    best: (best) => `Euer Rekord ist ${best}.`,
    outOfCards: "Der Stapel ist leer.",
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
    "Gewinnen":
      "Das Spiel endet, wenn die letzte Runde gespielt oder der Stapel leer ist. Das Team mit den " +
      "meisten Punkten gewinnt. Ist der Stapel leer, bevor das führende Team seinen ganzen Zug " +
      "hatte, verliert es durch diese Runde nicht.",
  }),
};
