import type { night as english } from "../en/night.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";

const votes = (names: string[], count: number) =>
  (names.length > 1 ? "je " : "") + plural(count, { one: "# Stimme", other: "# Stimmen" });

export const night: typeof english = {
  titles: {
    only: "Deine Frage",
    oneOf: (number, all) => `Frage ${number} von ${all}`,
    done: () => "Gespeichert",
    hunch: "Dein Verdacht?",
    results: "Die Nacht endet",
  },
  hints: {
    first: "Lies oben deine Frage. Tippe dann auf einen Namen.",
    usual: "Tippe auf einen Namen.",
    letter: "Lies oben deine Frage. Tippe dann auf einen Buchstaben.",
    hunch: "Tippe auf einen Namen. Am Morgen hört ihr, wer am meisten verdächtigt wird, " +
      "aber nicht, von wem.",
    change: "Gespeichert. Warte auf die anderen, oder tippe neu, um deine Antwort zu ändern.",
    changeOne: "Zum Ändern tippe erst auf die Nummer der Frage.",
    untimed: "Wir warten auf alle. Ist jemand weg, kann der Host den Schritt überspringen.",
    burial: "Alle haben eine geheime Frage auf dem Handy.",
    closing: "Alle haben geantwortet. Letzte Chance zum Ändern!",
    results: "Alle haben etwas zu lesen.",
  },
  strip: {
    open: "Tippe hier und lies deine Frage",
    openNews: "Tippe hier und lies deine Nachricht",
    first: "Alle bekommen eine geheime Frage. So merkt niemand, wer welche Rolle hat. " +
      "Lass niemanden mitlesen.",
    usual: "Lass niemanden mitlesen.",
    label: "Nur für dich",
  },
  tab: (number, isMade) => `Frage ${number}${isMade ? ", beantwortet" : ""}`,
  tiles: "Auswahl",
  nobody: "Nie\u00ADmand",
  results: {
    unread: "Lies erst deine Nachricht",
    confirm: "Gelesen",
    waiting: "Warten auf die anderen",
  },

  options: {
    yourself: "dich selbst",
    only: (names) => `Du kannst ${names.join(" oder ")} wählen.`,
    anyBut: (names) =>
      names.length ? `Wähle, wen du willst, nur nicht ${list(names)}.` : "Wähle, wen du willst.",
    anyoneElse: "Wähle jemand anderen.",
    orNobody: "„Niemand“ heißt nein.",
    onlyNobody: "Heute kannst du nur „Niemand“ wählen.",
    letter: (letter, meaning) => `${letter}: ${meaning}`,
  },
  packRules: {
    random: "Die Mehrheit zählt, bei Gleichstand der Zufall.",
    nobody: "Die Mehrheit zählt. Bei Gleichstand greift ihr niemanden an.",
  },
  mark: (wolf, prey) => `${wolf} wählt ${prey}.`,
  noMarks: "Dein Rudel hat noch nicht gewählt.",
  answer: (name) => `Deine Antwort: ${name}.`,
  answerTo: (number, name) => `Antwort ${number}: ${name}.`,
  problems: {
    here: "Diese Antwort zählt nicht.",
    elsewhere: (number) => `Antwort ${number} zählt nicht.`,
    reasons: {
      "not-allowed": "Das darfst du nicht wählen.",
      "targets-required": "„Niemand“ geht hier nicht.",
      "repeated-target": "Wähle verschiedene Personen.",
      "both-potions-on-one": "Du kannst nicht dieselbe Person heilen und vergiften.",
    },
  },
  bets: {
    questions: {
      wolf: "Wette: Wer ist ein Wolf?",
      attacked: "Wette: Wer wird heute angegriffen?",
      innocent: "Wette: Wer ist sicher unschuldig?",
      power: "Wette: Wer hat eine Sonderrolle?",
      plain: "Wette: Wer ist einfacher Dorfbewohner?",
    },
    neighbour: (name) => `Wette: Hat ${name} eine Sonderrolle?`,
    detail: "Deine Wette schadet niemandem. Liegst du richtig, gibt es am Ende einen Punkt.",
    anyone: "Wähle einen Namen oder „Niemand“.",
    anyoneElse: "Wähle jemand anderen als dich oder „Niemand“.",
    yesOrNo: "Wähle A für ja oder B für nein. Ein Wolf zählt als nein.",
  },
  news: {
    title: "Deine Nachricht heute Nacht",
    kept: "Was du dir merken musst, steht auf deiner Rollenkarte.",
    advice: "Lass dir nichts anmerken. Gleich wird es Morgen.",
    sayings: [
      "Ein Traum rät dir: Achte darauf, wer schnell anklagt.",
      "Eine Eule rät dir: Hör auf die, die wenig sagen.",
      "Der Mond erinnert dich, wer gegen wen gestimmt hat.",
    ],
  },

  hunch: {
    setting: {
      label: "Der Verdacht des Dorfes",
      hint: "Jede Nacht verdächtigen alle jemanden. Am Morgen hört ihr, wen es am meisten trifft.",
    },
    most: (names, count) =>
      `Das Dorf verdächtigt vor allem ${list(names)} (${votes(names, count)}).`,
    next: (names, count) => `Danach: ${list(names)} (${votes(names, count)}).`,
    split: "Das Dorf hat keinen klaren Verdacht.",
    nobody: "Das Dorf verdächtigt noch niemanden.",
  },
  scores: {
    title: "Die Wetten der Nacht",
    score: (name, right, made) => `${name}: ${right} von ${made} richtig`,
    mine: (right, made) => `Deine Wetten in der Nacht: ${right} von ${made} richtig.`,
  },
};
