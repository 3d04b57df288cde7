import type { night as english } from "../en/night.ts";
import { list, sections } from "../../../../messages/de/grammar.ts";
import { actingDuringHunt } from "../roleEntry.ts";
import { roles } from "./roles/index.ts";

const mentions = (names: string[], count: number) =>
  `${names.length > 1 ? "je " : ""}${count}-mal genannt`;

export const night: typeof english = {
  titles: {
    only: "Deine Frage",
    oneOf: (number, all) => `Frage ${number} von ${all}`,
    hunch: "Dein Verdacht?",
    results: "Die Nacht endet",
  },
  hints: { burial: "Alle haben eine geheime Frage auf dem Bildschirm." },
  strip: {
    open: "Tippe hier und lies deine Frage",
    openNews: "Tippe hier und lies deine Nachricht",
    first: "Alle bekommen eine geheime Frage, so fällt keine Rolle auf. " +
      "Lass niemanden mitlesen: Jede Antwort öffnet diese Karte wieder.",
    usual: "Lass niemanden mitlesen: Jede Antwort öffnet diese Karte wieder.",
    news: "Lass niemanden mitlesen.",
    hunch: "Tippe auf einen Namen. Das öffnet auch deine geheime Nachricht. " +
      "Am Morgen hört ihr, wer am meisten verdächtigt wird, aber nicht, von wem.",
    untimed: "Ist jemand weg, kann der Host weiterschalten.",
    label: "Nur für dich",
  },
  eyes: {
    close: "Schließ die Augen",
    tools: "Im Dunkeln kommst du ins Host-Menü, wenn du den Finger auf dem Bildschirm lässt.",
    headphones: "Du nutzt einen Screenreader? Für diese Nacht brauchst du Kopfhörer.",
    noNarrator: "Warten auf den Erzähler",
    untilBack: "Die Nacht geht weiter, sobald ein Gerät wieder Ton hat.",
    bringBack:
      "Schalte am Fernseher den Ton ein, oder lass über das Menü dieses Handy erzählen. Du kannst auch ohne Erzähler weiterspielen.",
    startsAgain: "Danach beginnt der Aufruf von vorn.",
    length: (first, second) => `Die erste Nacht dauert ${first}, die zweite höchstens ${second}.`,
    unknownLength: "Wie lange eine Nacht dauert, hängt von den verteilten Rollen ab.",
  },
  beats: sections({
    "Karten": "Der Dieb und der Gaukler wählen eine Zusatzkarte.",
    "Seiten": "Der Wolfshund wählt eine Seite.",
    "Das Paar": "In seiner Nacht wählt Amor die Verliebten. Zugleich handeln Seherin und Fuchs.",
    "Die Jagd": `Die Wölfe wählen ein Opfer. Zugleich handeln ${list(actingDuringHunt(roles))}, ` +
      "in den anderen Nächten auch Seherin und Fuchs.",
    "Nach der Jagd": "Ein Wolf mit einer zweiten Fähigkeit setzt sie ein.",
    "Tränke": "Die Hexe heilt oder vergiftet, und der Flötenspieler verzaubert.",
    "Ergebnisse": "Alle lesen, was sie erfahren haben. Spielt ihr mit dem Verdacht des Dorfes, " +
      "verdächtigen alle auch jemanden. Am Morgen hört ihr, wen es am meisten trifft.",
  }),
  tiles: "Auswahl",
  nobody: "Niemand",
  next: "Weiter",
  done: "Fertig",
  back: "Vorige Frage",

  options: {
    yourself: "dich selbst",
    only: (names) => `Du kannst ${names.join(" oder ")} wählen.`,
    anyBut: (names) =>
      names.length ? `Wähle, wen du willst, nur nicht ${list(names)}.` : "Wähle, wen du willst.",
    anyoneElse: "Wähle jemand anderen.",
    orNobody: "„Niemand“ heißt nein.",
    onlyNobody: "Heute kannst du nur „Niemand“ wählen.",
  },
  packRule: "Die Mehrheit zählt, bei Gleichstand der Zufall.",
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
    detail: "Deine Wette schadet niemandem. Am Ende seht ihr, wer am besten gewettet hat.",
    anyone: "Wähle einen Namen oder „Niemand“.",
    anyoneElse: "Wähle jemand anderen als dich oder „Niemand“.",
    yesOrNo: "Wähle A für ja oder B für nein. Ein Wolf zählt als nein.",
  },
  news: {
    title: "Deine Nachricht heute Nacht",
    kept: "Was du dir merken musst, steht auf deiner Rollenkarte.",
    advice: "Heute Nacht gibt es kein Geheimnis für dich. Lass dir nichts anmerken.",
    sayings: [
      "Ein Tipp: Achte darauf, wer schnell anklagt.",
      "Ein Tipp: Hör auf die, die wenig sagen.",
      "Ein Tipp: Merk dir, wer gegen wen gestimmt hat.",
    ],
  },

  hunch: {
    setting: {
      label: "Der Verdacht des Dorfes",
      hint: "Ab Nacht 2 verdächtigen alle jemanden. Am Morgen hört ihr, wen es am meisten trifft.",
    },
    most: (names, count) =>
      `Das Dorf verdächtigt vor allem ${list(names)} (${mentions(names, count)}).`,
    next: (names, count) => `Danach: ${list(names)} (${mentions(names, count)}).`,
    split: "Das Dorf hat keinen klaren Verdacht.",
    nobody: "Das Dorf verdächtigt noch niemanden.",
  },
  scores: {
    title: "Die Wetten der Nacht",
    score: (name, right, made) => `${name}: ${right} von ${made} richtig`,
    mine: (right, made) => `Deine Wetten in der Nacht: ${right} von ${made} richtig.`,
  },
};
