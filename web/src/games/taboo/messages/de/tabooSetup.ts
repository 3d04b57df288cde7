import type { tabooSetup as english } from "../en/tabooSetup.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";

export const tabooSetup: typeof english = {
  callHint: "Alle brauchen ihren eigenen Bildschirm.",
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

  deckTooSmall: (needed) =>
    `Die Karten könnten ausgehen: Dieses Spiel braucht bis zu etwa ${needed}. Nimm einen Stapel dazu, oder spielt kürzer.`,
  fewUnseen: (needed) =>
    `Karten könnten sich wiederholen: Dieses Spiel braucht bis zu etwa ${needed}, und ihr kennt schon viele.`,
};
