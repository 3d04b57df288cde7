import type { decks as english } from "../en/decks.ts";
import { list, plural } from "../../../../../messages/de/grammar.ts";

export const decks: typeof english = {
  title: "Kartenstapel",
  chooseDecks: "Stapel wählen",
  chosenDecks: (titles) => list(titles) || "Kein Stapel gewählt",
  builtInDecks: {
    kids: { title: "Kinder (Englisch)", hint: "Wörter, die Kinder kennen." },
    everyday: { title: "Alltag (Englisch)", hint: "Für jede Runde." },
    expert: { title: "Profi (Englisch)", hint: "Knifflige Begriffe." },
    deutsch: { title: "Deutsch", hint: "Deutsche Begriffe für die ganze Familie." },
    francais: { title: "Französisch", hint: "Französische Begriffe für jede Runde." },
  },
  missingDeck: "Dieser Stapel fehlt.",
  ownDeck: "In diesem Raum hinzugefügt.",
  cards: (count) => plural(count, { one: "# Karte", other: "# Karten" }),
  cardsUnseen: (unseen, cards) =>
    plural(cards, {
      one: `${unseen} von # Karte noch neu`,
      other: `${unseen} von # Karten noch neu`,
    }),

  viewDeck: (name) => `${name} ansehen`,
  edit: "Bearbeiten",
  editCopy: "Kopie bearbeiten",
  editDeck: "Stapel bearbeiten",
  download: "Herunterladen",
  deleteDeck: "Diesen Stapel löschen",
  deleteWarning:
    "Seine Karten sind dann aus diesem Raum weg. Lade ihn vorher herunter, um sie zu behalten.",
  pickColumns: "Falsche Spalten? Wähle sie selbst",
  layoutIsRight: "Stimmt so",
  leftOut: (count) =>
    plural(count, { one: "# Zeile wird ausgelassen", other: "# Zeilen werden ausgelassen" }),
  repeat: (line, secret, first) => `Zeile ${line}: „${secret}“ steht schon in Zeile ${first}.`,
  place: (sheet, line) => sheet ? `${sheet}, Zeile ${line}` : `Zeile ${line}`,
  onSheet: (sheet) => `Blatt „${sheet}“`,
  moreLines: "Mehr Zeilen zeigen",
  notUsed: (what) => `Ausgelassen: ${what}`,
  layout: {
    lines: { label: "Jede Zeile ist", whole: "Ein Begriff", split: "Ein Begriff und mehr" },
    byCategory: {
      label: "Aufbau",
      no: "Karten",
      rows: "Je Zeile eine Kategorie",
      columns: "Je Spalte eine Kategorie",
    },
    pickTheSecret: "Wähle die Spalte mit den gesuchten Wörtern.",
    unpicked: "Wählen …",
    heading: "Die erste Zeile ist eine Überschrift",
    hyphens: { label: "Striche trennen die Wörter", hint: "Wie in Wind-Schnur-fliegen." },
    column: (number) => `Spalte ${number}`,
    uses: {
      secret: "Gesuchtes Wort",
      forbidden: "Verbotene Wörter",
      category: "Kategorie",
      ignored: "Auslassen",
    },
  },
  addDeck: "Eigenen Stapel anlegen",
  paste: "Karten eintippen oder einfügen",
  pasteHint:
    "Eine Karte pro Zeile: der Begriff, dann die Tabuwörter. Für Hochstapler genügt eine Wortliste, oder je Zeile eine Kategorie mit ihren Wörtern.",
  pasteExample: "Drachen, Wind, Schnur, Herbst, steigen\nPizza, Käse, Italien, Ofen, rund",
  readCards: "Karten ansehen",
  upload: "Datei hochladen",
  uploadHint: (megabytes) =>
    `Eine Tabelle (.xlsx oder CSV), Text, JSON oder YAML, bis ${megabytes} MB.`,
  cannotOpen: "Die Datei ließ sich nicht öffnen. Wähle sie noch einmal.",
  cardsRead: (count) => plural(count, { one: "# Karte erkannt", other: "# Karten erkannt" }),
  moreCards: "Mehr Karten zeigen",
  deckName: "Name des Stapels",
  defaultDeckName: "Unser Stapel",
  replacesDeck: "Das ersetzt den Stapel, der in diesem Raum schon so heißt.",
  nameIsTaken: "So heißt hier schon ein Stapel. Ändere den Namen, um beide zu behalten.",
  replaceDeck: "Alten Stapel ersetzen",
  replaceWarning: (name: string) =>
    `Die Karten, die jetzt in „${name}“ sind, sind dann aus diesem Raum weg.`,
  keepDeck: "Stapel speichern",
};
