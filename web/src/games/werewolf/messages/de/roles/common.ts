import { list } from "../../../../../messages/de/grammar.ts";
import { shell } from "../../../../../messages/de/shell.ts";
import type { Phase } from "../../../../../protocol.gen.ts";
import type { common as english } from "../../en/roles/common.ts";
import { anyone } from "./phrases.ts";

export const common: typeof english = {
  calls: {
    elect: {
      title: "Die Hauptmannswahl",
      say: "Das Dorf braucht einen Hauptmann. Wer tritt an? Bei drei zeigt ihr auf eure Wahl.",
    },
    vote: {
      title: "Das Dorf stimmt ab",
      say: "Beratet euch. Bei drei zeigt ihr dann auf die Person, die gehen soll.",
    },
    "run-off": {
      title: "Die Stichwahl",
      say: "Stimmt noch einmal ab, nur über die, die gleichauf liegen.",
    },
    settle: {
      title: "Der Hauptmann entscheidet",
      say: "Hauptmann, du hast das letzte Wort. Wer geht?",
    },
    delegate: {
      title: "Ein neuer Hauptmann",
      say: "Hauptmann, deine letzten Worte: Wer bekommt deinen Orden?",
    },
    wake: { title: "Tagesanbruch", say: "Das ganze Dorf erwacht." },
  },
  choices: {
    delegate: {
      title: "Gib deinen Orden weiter",
      hint: "Bestimme mit deinen letzten Worten den neuen Hauptmann.",
      confirm: (names) => `${list(names)} ernennen`,
      waiting: (names) => `${list(names)} ernennt einen neuen Hauptmann`,
    },
    settle: {
      title: "Du hast das letzte Wort",
      hint: "Gleichstand! Als Hauptmann entscheidest du, wer geht.",
      confirm: (names) => `${list(names)} rauswählen`,
      waiting: (names) => `${list(names)} hat das letzte Wort`,
    },
  },
  owed: { delegate: "Der Hauptmann regelt seine Nachfolge." },
  plays: {
    settle: ({ names }) => `Der Hauptmann wählt ${anyone(names)}.`,
    delegate: ({ names }) => `Der Orden des Hauptmanns geht an ${anyone(names)}.`,
  },
  clues: {
    siblings: ({ names }) => `Deine Familie: ${list(names)}.`,
    "new-role": (facts) => `Du hast eine Karte genommen und bist jetzt ${facts.identity}.`,
    turned: () => "Du bist jetzt ein Wolf.",
    powerless: () => "Du hast deine Kraft verloren.",
  },
  deaths: {
    secret: (name) => `${name} ist in der Nacht gestorben`,
    vote: (name) => `${name} wurde rausgewählt`,
    sheriff: (name) => `${name} wurde im Stichentscheid vom Hauptmann rausgewählt`,
    left: (name) => `${name} hat das Dorf verlassen`,
    turned: null,
  },
  verdicts: {
    elected: ({ names }) => `${list(names)} ist zum Hauptmann gewählt.`,
    condemned: ({ names }) => `Das Dorf zeigt auf ${list(names)}.`,
    "sheriff-settles": ({ names }) => `${list(names)} liegen gleichauf. Der Hauptmann entscheidet.`,
    "run-off": ({ names }) => `${list(names)} liegen gleichauf. Es gibt eine Stichwahl.`,
    nobody: () => "Die Abstimmung trifft niemanden.",
  },
  ties: {
    "run-off": "Bei Gleichstand gibt es eine Stichwahl.",
    lot: "Bei erneutem Gleichstand entscheidet das Los.",
    nobody: "Bei erneutem Gleichstand geht niemand.",
    sheriff: "Bei Gleichstand entscheidet der Hauptmann.",
  },
  marks: { sheriff: "Hauptmann", powerless: "Machtlos", "cant-vote": "Keine Stimme" },
  victories: {
    villagers: { title: "Das Dorf gewinnt!", reason: "Der letzte Werwolf ist tot." },
    nobody: { title: "Niemand gewinnt", reason: "Im Dorf ist keine Menschenseele mehr." },
  },
  topics: { game: "Das Spiel", sheriff: "Hauptmann" },
  villageCalls: { elect: "Alle wählen einen Hauptmann" },
  options: {
    hideCast: {
      label: "Geheime Rollenauswahl",
      hint: "Niemand erfährt, welche Rollen mitspielen.",
    },
    revealOnDeath: { label: "Tote aufdecken", hint: "Wer stirbt, zeigt die eigene Karte." },
    skipIdleCalls: {
      label: "Untätige Rollen auslassen",
      hint: "Wer nichts zu tun hat, wird nicht geweckt.",
    },
    votesMayBeSkipped: {
      label: "Abstimmung darf ausfallen",
      hint: "Ein Tag darf ohne Urteil enden.",
    },
    voteSeconds: { label: "Zeit zum Abstimmen", describe: shell.duration },
    hasSheriff: { label: "Hauptmann wählen", hint: "Stirbt er, gibt er den Orden weiter." },
    electionTurn: { label: "Runde der Wahl" },
    electionPhase: {
      label: "Zeitpunkt der Wahl",
      describe: (phase: Phase) => phase === "night" ? "Vor der Nacht" : "Am Tag",
    },
    sheriffVotesTwice: { label: "Die Stimme des Hauptmanns zählt doppelt" },
    sheriffSettlesTies: {
      label: "Der Hauptmann entscheidet bei Gleichstand",
      hint: "Sonst gibt es eine Stichwahl.",
    },
  },
};
