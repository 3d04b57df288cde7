import type { deckFaults as english } from "../en/deckFaults.ts";

const onLine = (line: number, cause: string) => `Zeile ${line}: ${cause}`;

export const deckFaults: typeof english = {
  "deck-too-big": ({ most }) =>
    `Ein Stapel darf höchstens ${most / 1024} MB groß sein. Teile ihn auf.`,
  "deck-empty": "In diesem Stapel sind keine Karten.",
  "deck-not-utf8": ({ line }) =>
    onLine(line, "Das ist kein UTF-8-Text. Speichere die Tabelle als „CSV UTF-8“."),
  "deck-disabled": ({ line }) => onLine(line, "Im Stapel muss „enabled: true“ stehen."),
  "deck-too-many-cards": ({ line, most }) =>
    onLine(line, `Ein Stapel darf höchstens ${most} Karten haben.`),
  "deck-too-many-words": ({ line, most }) =>
    onLine(line, `Eine Karte darf höchstens ${most} Tabuwörter haben.`),
  "deck-word-too-long": ({ line, most }) =>
    onLine(line, `Ein Wort darf höchstens ${most} Zeichen haben.`),
  "deck-angle-bracket": ({ line }) => onLine(line, "Ein Wort darf weder < noch > enthalten."),
  "deck-bad-character": ({ line }) =>
    onLine(line, "Ein Wort enthält ein unsichtbares oder kaputtes Zeichen. Tippe es neu."),
  "deck-spreadsheet-error": ({ line }) =>
    onLine(line, "In einer Zelle steht ein Tabellenfehler statt eines Wortes."),
  "deck-no-secret": ({ line }) => onLine(line, "Auf der Karte fehlt der Begriff."),
  "deck-no-words": ({ line }) =>
    onLine(
      line,
      "Die Karte hat keine Tabuwörter. Ergänze sie nach einem Komma oder lösche die Karte.",
    ),
  "deck-bad-quotes": ({ line }) =>
    onLine(line, "Ein Anführungszeichen fehlt, oder nach dem schließenden steht noch Text."),
  "deck-mixed-separators": ({ line }) =>
    onLine(line, "Es ist unklar, wo die Wörter enden. Nimm überall dasselbe Trennzeichen."),
  "deck-unclear-header": ({ line }) => onLine(line, "Ist das eine Überschrift oder eine Karte?"),
  "deck-other-format":
    "Parlour liest kein PDF, keine Word-Datei und kein altes .xls. Füge die Wörter ein oder speichere sie als .xlsx.",
  "deck-bare-formula": ({ line }) =>
    onLine(line, "Eine Formel hat keinen Wert. Öffne die Tabelle und speichere sie neu."),
  "deck-unclear-lines": ({ line }) =>
    onLine(line, "Ist jede Zeile ein Begriff, oder ein Begriff mit Tabuwörtern?"),
  "deck-unclear-categories": ({ line }) =>
    onLine(line, "Sind das Karten, oder Wortlisten nach Kategorien?"),
  "deck-no-such-column": "Diese Spalte gibt es nicht, oder du hast sie doppelt gewählt.",
  "deck-title": "Ein Titel",
  "deck-heading": "Eine Überschrift",
  "deck-comment": "Kommentare",
  "deck-unused-column": "Ungenutzte Spalten",
  "deck-outside-the-cards": "Text außerhalb der Karten",
  "deck-other-table": "Anders aufgebaute Blätter oder Listen",
  "deck-hidden-sheet": "Ausgeblendete Blätter",
  "deck-bad-yaml": ({ line }) =>
    onLine(line, "Das ist kein gültiges YAML. Prüfe Einrückung, Klammern und Anführungszeichen."),
  "deck-yaml-shape": ({ line }) =>
    onLine(line, "Unter „words“ braucht jeder Begriff eine Liste, etwa „Drachen: [Wind, Schnur]“."),
  "deck-yaml-alias": ({ line }) =>
    onLine(line, "YAML-Aliasse gehen hier nicht. Schreib die Wörter aus."),
  "deck-yaml-enabled": ({ line }) => onLine(line, "„enabled“ muss true oder false sein."),
  "deck-unclear-columns": ({ line }) =>
    onLine(line, "Es ist unklar, in welchen Spalten der Begriff und die Tabuwörter stehen."),
  "deck-unclear-hyphens": ({ line }) =>
    onLine(line, "Trennen die Bindestriche die Wörter, oder gehören sie dazu?"),
  "deck-word-groups": ({ line }) =>
    onLine(
      line,
      "Die Zeilen stehen in Gruppen. Ist jede Gruppe eine Karte oder eine Kategorie?",
    ),
  "deck-several-tables":
    "Die Datei hat verschiedene Blätter oder Listen. Nur die größte Tabelle wird gelesen.",
  "deck-bad-json": ({ line }) =>
    onLine(line, "Das ist kein gültiges JSON. Prüfe Kommas, Klammern und Anführungszeichen."),
  "deck-json-shape": ({ line }) => onLine(line, "Dieses JSON ist keine Liste von Karten."),
  "deck-bad-workbook":
    "Diese Tabelle lässt sich nicht öffnen. Speichere sie als .xlsx oder „CSV UTF-8“.",
  "deck-workbook-too-big": "In dieser Tabelle steckt zu viel. Kopiere die Karten in eine neue.",
};
