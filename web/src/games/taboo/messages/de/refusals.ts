import type { refusals as english } from "../en/refusals.ts";

const onLine = (line: number, cause: string) => `Zeile ${line}: ${cause}`;

export const refusals: typeof english = {
  "team-too-small": ({ fewest }) => `Jedes Team braucht mindestens ${fewest} Personen.`,
  "no-such-team": "Dieses Team gibt es hier nicht.",
  "already-ready": "Du bist schon bereit.",
  "not-started": "Das Spiel hat noch nicht begonnen.",
  "not-paused": "Das Spiel ist nicht pausiert.",
  "not-the-giver": "Das kann nur die Person, die gerade erklärt.",
  "cannot-buzz": "Bei dieser Karte kannst du nicht „Tabu!“ drücken.",
  "buzz-open": "Jemand hat „Tabu!“ gedrückt. Tippe erst auf „Weiter“ oder gib die Karte ab.",
  "no-such-buzz": "Dieses „Tabu!“ ist schon geklärt.",

  "no-such-deck": "Wähle mindestens einen Stapel aus diesem Raum.",
  "bad-deck-name": ({ most }) => `Gib dem Stapel einen Namen mit höchstens ${most} Zeichen.`,
  "deck-name-taken": "So heißt schon ein Stapel auf dem Server. Nimm einen anderen Namen.",
  "too-many-decks": ({ most }) =>
    `Pro Raum gehen höchstens ${most} eigene Stapel. Nimm denselben Namen, um einen zu ersetzen.`,
  "deck-too-big": ({ most }) => `Ein Stapel darf höchstens ${most} KiB groß sein. Teile ihn auf.`,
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
  "deck-unclear-header": ({ line }) =>
    onLine(line, "Überschrift oder Karte? Lösche die Zeile oder beginne mit „Begriff,Tabuwörter“."),
  "deck-unknown-column": ({ line, column }) =>
    onLine(
      line,
      `Spalte ${column} hat eine unbekannte Überschrift. Lösche sie oder nenne sie „Tabu“.`,
    ),
  "deck-numbered-rows": ({ line }) =>
    onLine(line, "Die erste Spalte nummeriert wohl die Karten. Lösche sie oder nenne sie „id“."),
  "deck-bad-yaml": ({ line }) =>
    onLine(line, "Das ist kein gültiges YAML. Prüfe Einrückung, Klammern und Anführungszeichen."),
  "deck-yaml-shape": ({ line }) =>
    onLine(line, "Unter „words“ braucht jeder Begriff eine Liste, etwa „Drachen: [Wind, Schnur]“."),
  "deck-yaml-alias": ({ line }) =>
    onLine(line, "YAML-Aliasse gehen hier nicht. Schreib die Wörter aus."),
  "deck-yaml-enabled": ({ line }) => onLine(line, "„enabled“ muss true oder false sein."),
};
