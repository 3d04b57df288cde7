import { list } from "../../../../../messages/de/grammar.ts";
import { shell } from "../../../../../messages/de/shell.ts";
import type { Phase } from "../../../../../protocol.gen.ts";
import type { common as english } from "../../en/roles/common.ts";
import { anyone } from "./phrases.ts";

export const common: typeof english = {
  "call:elect": {
    title: "Die Hauptmannswahl",
    say: "Das Dorf braucht einen Hauptmann. Wer tritt an? Bei drei zeigt ihr auf eure Wahl.",
  },
  "call:vote": {
    title: "Das Dorf stimmt ab",
    say: "Beratet euch. Bei drei zeigt ihr dann auf die Person, die gehen soll.",
  },
  "call:run-off": {
    title: "Die Stichwahl",
    say: "Stimmt noch einmal ab, nur über die, die gleichauf liegen.",
  },
  "call:settle": {
    title: "Der Hauptmann entscheidet",
    say: "Hauptmann, du hast das letzte Wort. Wer geht?",
  },
  "call:delegate": {
    title: "Ein neuer Hauptmann",
    say: "Hauptmann, deine letzten Worte: Wer bekommt deinen Orden?",
  },
  "call:wake": { title: "Tagesanbruch", say: "Das ganze Dorf erwacht." },
  "choice:delegate": {
    title: "Gib deinen Orden weiter",
    hint: "Bestimme mit deinen letzten Worten den neuen Hauptmann.",
    confirm: (names) => `${list(names)} ernennen`,
    waiting: (names) => `${list(names)} ernennt einen neuen Hauptmann`,
  },
  "choice:settle": {
    title: "Du hast das letzte Wort",
    hint: "Gleichstand! Als Hauptmann entscheidest du, wer geht.",
    confirm: (names) => `${list(names)} rauswählen`,
    waiting: (names) => `${list(names)} hat das letzte Wort`,
  },
  "owed:delegate": "Der Hauptmann regelt seine Nachfolge.",
  "play:settle": ({ names }) => `Der Hauptmann wählt ${anyone(names)}.`,
  "play:delegate": ({ names }) => `Der Orden des Hauptmanns geht an ${anyone(names)}.`,
  "clue:siblings": ({ names }) => `Deine Familie: ${list(names)}.`,
  "clue:new-role": (facts) => `Du hast eine Karte genommen und bist jetzt ${facts.identity}.`,
  "clue:turned": () => "Du bist jetzt ein Wolf.",
  "clue:powerless": () => "Du hast deine Kraft verloren.",
  "death:secret": (name) => `${name} ist in der Nacht gestorben`,
  "death:vote": (name) => `${name} wurde rausgewählt`,
  "death:sheriff": (name) => `${name} wurde im Stichentscheid vom Hauptmann rausgewählt`,
  "death:left": (name) => `${name} hat das Dorf verlassen`,
  "death:turned": null,
  "verdict:elected": ({ names }) => `${list(names)} ist zum Hauptmann gewählt.`,
  "verdict:condemned": ({ names }) => `Das Dorf zeigt auf ${list(names)}.`,
  "verdict:sheriff-settles": ({ names }) =>
    `${list(names)} liegen gleichauf. Der Hauptmann entscheidet.`,
  "verdict:run-off": ({ names }) => `${list(names)} liegen gleichauf. Es gibt eine Stichwahl.`,
  "verdict:nobody": () => "Die Abstimmung trifft niemanden.",
  "tie:run-off": "Bei Gleichstand gibt es eine Stichwahl.",
  "tie:lot": "Bei erneutem Gleichstand entscheidet das Los.",
  "tie:nobody": "Bei erneutem Gleichstand geht niemand.",
  "tie:sheriff": "Bei Gleichstand entscheidet der Hauptmann.",
  "mark:sheriff": "Hauptmann",
  "mark:powerless": "Machtlos",
  "mark:cant-vote": "Keine Stimme",
  "victory:villagers": { title: "Das Dorf gewinnt!", reason: "Der letzte Werwolf ist tot." },
  "victory:nobody": { title: "Niemand gewinnt", reason: "Im Dorf ist keine Menschenseele mehr." },
  "topic:game": "Das Spiel",
  "topic:sheriff": "Hauptmann",
  "villageCall:elect": "Alle wählen einen Hauptmann",
  "option:hideCast": {
    label: "Geheime Rollenauswahl",
    hint: "Niemand erfährt, welche Rollen mitspielen.",
  },
  "option:revealOnDeath": { label: "Tote aufdecken", hint: "Wer stirbt, zeigt die eigene Karte." },
  "option:skipIdleCalls": {
    label: "Untätige Rollen auslassen",
    hint: "Wer nichts zu tun hat, wird nicht geweckt.",
  },
  "option:votesMayBeSkipped": {
    label: "Abstimmung darf ausfallen",
    hint: "Ein Tag darf ohne Urteil enden.",
  },
  "option:voteSeconds": { label: "Zeit zum Abstimmen", describe: shell.duration },
  "option:hasSheriff": { label: "Hauptmann wählen", hint: "Stirbt er, gibt er den Orden weiter." },
  "option:electionTurn": { label: "Runde der Wahl" },
  "option:electionPhase": {
    label: "Zeitpunkt der Wahl",
    describe: (phase: Phase) => phase === "night" ? "Vor der Nacht" : "Am Tag",
  },
  "option:sheriffVotesTwice": { label: "Die Stimme des Hauptmanns zählt doppelt" },
  "option:sheriffSettlesTies": {
    label: "Der Hauptmann entscheidet bei Gleichstand",
    hint: "Sonst gibt es eine Stichwahl.",
  },
};
