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
  "first:discussion":
    "Redet darüber, wer ein Wolf sein könnte. Lügen ist erlaubt. Danach stimmt ihr ab.",
  "first:vote": "Wer die meisten Stimmen bekommt, scheidet aus. Versucht, einen Wolf zu erwischen.",
  "first:elect": "Der Hauptmann ist jemand von euch, der bei Abstimmungen mehr zu sagen hat.",
  "first:run-off":
    "Es gab einen Gleichstand. Ihr stimmt noch einmal ab, nur zwischen denen, die vorn lagen.",
  "first:settle": "Es gab einen Gleichstand. Der Hauptmann entscheidet, wer von ihnen ausscheidet.",
  "first:delegate": "Stirbt der Hauptmann, bestimmt er, wer von den Lebenden sein Amt übernimmt.",
  "owed:delegate": "Der Hauptmann regelt seine Nachfolge.",
  "play:settle": ({ names }) => `Der Hauptmann wählt ${anyone(names)}.`,
  "play:delegate": ({ names }) => `Der Orden des Hauptmanns geht an ${anyone(names)}.`,
  "clue:siblings": ({ names }) => `Deine Familie: ${list(names)}.`,
  "clue:new-role": (facts) => `Du hast eine Karte genommen und bist jetzt ${facts.identity}.`,
  "note:spare-cards": ({ left }) =>
    left ? "Diese Karten kannst du nehmen:" : "Du hast keine Karten mehr übrig.",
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
  "option:hideCast": "Geheime Rollenauswahl",
  "hint:hideCast": "Niemand erfährt, welche Rollen mitspielen.",
  "option:revealOnDeath": "Tote aufdecken",
  "hint:revealOnDeath": "Wer stirbt, zeigt die eigene Karte.",
  "option:skipIdleCalls": "Untätige Rollen auslassen",
  "hint:skipIdleCalls": "Wer nichts zu tun hat, wird nicht geweckt.",
  "option:votesMayBeSkipped": "Abstimmung darf ausfallen",
  "hint:votesMayBeSkipped": "Ein Tag darf ohne Urteil enden.",
  "option:voteSeconds": "Zeit zum Abstimmen",
  "value:voteSeconds": shell.duration,
  "option:hasSheriff": "Hauptmann wählen",
  "hint:hasSheriff": "Stirbt er, gibt er den Orden weiter.",
  "option:electionTurn": "Runde der Wahl",
  "option:electionPhase": "Zeitpunkt der Wahl",
  "value:electionPhase": (phase: Phase) => phase === "night" ? "Vor der Nacht" : "Am Tag",
  "option:sheriffVotesTwice": "Die Stimme des Hauptmanns zählt doppelt",
  "option:sheriffSettlesTies": "Der Hauptmann entscheidet bei Gleichstand",
  "hint:sheriffSettlesTies": "Sonst gibt es eine Stichwahl.",
};
