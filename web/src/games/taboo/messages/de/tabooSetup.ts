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
  turnsForEachTeam: "Züge pro Team",
  rounds: (rounds, teams) =>
    teams > 1
      ? plural(rounds, { one: "Das Spiel hat # Runde.", other: "Das Spiel hat # Runden." })
      : "",
  oneTeam: "Mit weniger als vier Personen seid ihr ein Team und spielt gegen euren eigenen Rekord.",
  forbiddenWords: "Verbotene Wörter pro Karte",
  allWords: "Alle",
  phones: {
    label: "Handys",
    own: "Eigene Handys",
    one: "Ein Handy",
    ownHint: "Auch wer kein Handy hat, kann mitspielen. Trag die Namen oben ein.",
    oneHint: "Ihr reicht dieses Handy herum. Trag die Namen oben ein.",
    justTeams: { label: "Nur Teams", hint: "Ohne Namen: Jedes Team entscheidet, wer erklärt." },
    teacher: { label: "Ich leite nur", hint: "Du bist in keinem Team, wie eine Lehrkraft." },
  },
  duringTheGame: "Während des Spiels",
  rules: {
    freeSkips: {
      label: "Überspringen ist gratis",
      hint: "Nur eine gebuzzerte Karte kostet einen Punkt.",
    },
    hostControls: {
      label: "Der Host entscheidet",
      hint: "Nur der Host pausiert und korrigiert Karten.",
    },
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

  deckTooSmall: (needed) =>
    `Die Karten könnten ausgehen: Dieses Spiel braucht bis zu etwa ${needed}. Nimm einen Stapel dazu, oder spielt kürzer.`,
  fewUnseen: (needed) =>
    `Karten könnten sich wiederholen: Dieses Spiel braucht bis zu etwa ${needed}, und ihr kennt schon viele.`,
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
  layout: {
    heading: "Die erste Zeile ist eine Überschrift",
    hyphens: { label: "Bindestriche trennen die Wörter", hint: "Wie in Wind-Schnur-fliegen." },
    column: (number) => `Spalte ${number}`,
    uses: { secret: "Gesuchtes Wort", forbidden: "Verbotene Wörter", ignored: "Auslassen" },
  },
  addDeck: "Eigenen Stapel anlegen",
  paste: "Karten eintippen oder einfügen",
  pasteHint: "Eine Karte pro Zeile: erst der Begriff, dann die Tabuwörter.",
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
  keepDeck: "Stapel speichern",
};
