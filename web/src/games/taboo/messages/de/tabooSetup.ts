import type { tabooSetup as english } from "../en/tabooSetup.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";

export const tabooSetup: typeof english = {
  teams: "Teams",
  team: "Team",
  anyTeam: "Kleinstes Team",
  teamSize: (team, players) =>
    `${team}: ${plural(players, { one: "# Person", other: "# Personen" })}`,
  balance: "Ausgleichen",
  shuffle: "Mischen",
  movePlayers: "Teams ändern",
  closed: "Dieses Spiel läuft schon. Du kannst nicht mehr einsteigen.",
  listing: (teams, decks) =>
    `${plural(teams, { one: "# Team", other: "# Teams" })}. Karten aus: ${list(decks)}.`,
  gathering: "Wartet auf Mitspielende",
  underWay: (turn) => `Läuft: Zug ${turn}`,

  turnSeconds: "Sekunden pro Zug",
  turnsEach: "Züge pro Person",
  pace: (seconds, turns) =>
    plural(turns, {
      one: `Jede Person hat # Zug mit ${seconds} Sekunden.`,
      other: `Jede Person hat # Züge mit je ${seconds} Sekunden.`,
    }),
  duringTheGame: "Während des Spiels",
  rules: {
    lateJoin: { label: "Später einsteigen", hint: "Wer zu spät kommt, darf noch in ein Team." },
    equalTurns: { label: "Gleich viele Züge", hint: "Jedes Team spielt die letzte Runde zu Ende." },
    reviewsTurns: { label: "Jeden Zug prüfen", hint: "Karten vor dem nächsten Zug korrigieren." },
    pausesForGiver: {
      label: "Auf Verbindung warten",
      hint: "Pause, wenn die erklärende Person offline ist.",
    },
  },

  decks: "Kartenstapel",
  chooseDecks: "Stapel wählen",
  chosenDecks: (titles) => list(titles) || "Kein Stapel gewählt",
  builtInDecks: {
    kids: { title: "Kinder (Englisch)", hint: "Wörter, die Kinder kennen." },
    everyday: { title: "Alltag (Englisch)", hint: "Für jede Runde." },
    expert: { title: "Profi (Englisch)", hint: "Knifflige Begriffe." },
    deutsch: { title: "Deutsch", hint: "Deutsche Begriffe für die ganze Familie." },
    francais: { title: "Französisch", hint: "Französische Begriffe für jede Runde." },
  },
  ownDeck: "In diesem Raum hinzugefügt.",
  cards: (count) => plural(count, { one: "# Karte", other: "# Karten" }),
  cardsUnseen: (unseen, cards) =>
    plural(cards, {
      one: `${unseen} von # Karte noch neu`,
      other: `${unseen} von # Karten noch neu`,
    }),

  addDeck: "Eigenen Stapel anlegen",
  paste: "Karten eintippen oder einfügen",
  pasteHint: "Eine Karte pro Zeile: erst der Begriff, dann die Tabuwörter.",
  pasteExample: "Drachen, Wind, Schnur, Herbst, steigen\nPizza, Käse, Italien, Ofen, rund",
  readCards: "Karten ansehen",
  upload: "Datei hochladen",
  uploadHint: (kib) => `CSV aus einer Tabelle, TSV, Text oder YAML, bis ${kib} KiB.`,
  cannotOpen: "Die Datei ließ sich nicht öffnen. Wähle sie noch einmal.",
  cardsRead: (count) => plural(count, { one: "# Karte erkannt", other: "# Karten erkannt" }),
  moreCards: "Mehr Karten zeigen",
  deckName: "Name des Stapels",
  defaultDeckName: "Unser Stapel",
  replacesDeck: "Das ersetzt den Stapel, der in diesem Raum schon so heißt.",
  keepDeck: "Stapel speichern",
};
