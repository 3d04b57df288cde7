import { list } from "../../../../../messages/de/grammar.ts";
import { shell } from "../../../../../messages/de/shell.ts";
import type { Phase } from "../../../../../protocol.gen.ts";
import type { common as english } from "../../en/roles/common.ts";
import { anyone } from "./phrases.ts";

const OWN_ROLE = { title: "Deine eigene Rolle", say: "Wach auf.", sleep: "Schlaf wieder ein." };

export const common: typeof english = {
  "call:elect": {
    title: "Die Hauptmannswahl",
    say: "Das Dorf braucht einen Hauptmann. Wer tritt an? Auf drei zeigt ihr, wen ihr wählt.",
  },
  "call:vote": {
    title: "Das Dorf stimmt ab",
    say: "Diskutiert erst. Auf drei zeigt ihr dann, wer rausfliegen soll.",
  },
  "call:run-off": {
    title: "Die Stichwahl",
    say: "Stimmt noch einmal ab. Zur Wahl stehen nur die mit den meisten Stimmen.",
  },
  "call:settle": {
    title: "Der Hauptmann entscheidet",
    say: "Hauptmann, bei Gleichstand entscheidest du. Wer fliegt raus?",
  },
  "call:delegate": {
    title: "Ein neuer Hauptmann",
    say: "Hauptmann, bevor du stirbst: Wer soll dein Nachfolger werden?",
  },
  "call:own-first": OWN_ROLE,
  "call:own-after-wolves": OWN_ROLE,
  "call:own-last": OWN_ROLE,
  "call:wake": { title: "Es wird Tag", say: "Das ganze Dorf wacht auf." },
  "choice:delegate": {
    title: "Wähle deinen Nachfolger",
    hint: "Bevor du stirbst, bestimmst du den neuen Hauptmann.",
    confirm: (names) => `${list(names)} ernennen`,
    waiting: (names) => `${list(names)} ernennt einen neuen Hauptmann`,
  },
  "choice:settle": {
    title: "Du entscheidest",
    hint: "Gleichstand! Als Hauptmann entscheidest du, wer von ihnen rausfliegt.",
    confirm: (names) => `${list(names)} rauswählen`,
    waiting: (names) => `${list(names)} entscheidet, wer rausfliegt`,
  },
  "first:discussion":
    "Redet darüber, wer ein Wolf sein könnte. Lügen ist erlaubt. Danach stimmt ihr ab.",
  "first:vote": "Wer die meisten Stimmen bekommt, scheidet aus. Versucht, einen Wolf zu erwischen.",
  "first:elect": "Der Hauptmann ist jemand von euch, der bei Abstimmungen mehr zu sagen hat.",
  "first:run-off":
    "Es gab einen Gleichstand. Ihr stimmt noch einmal ab, nur zwischen denen, die vorn lagen.",
  "first:settle": "Es gab einen Gleichstand. Der Hauptmann entscheidet, wer von ihnen ausscheidet.",
  "first:delegate": "Stirbt der Hauptmann, bestimmt er, wer von den Lebenden sein Amt übernimmt.",
  "owed:delegate": "Der Hauptmann wählt seinen Nachfolger.",
  "play:settle": ({ names }) => `Der Hauptmann wählt ${anyone(names)}.`,
  "play:delegate": ({ names }) => `Der Hauptmann macht ${anyone(names)} zum Nachfolger.`,
  "clue:siblings": ({ names }) => `Deine Geschwister: ${list(names)}.`,
  "clue:new-role": (facts) => `Du hast eine Karte genommen und bist jetzt ${facts.identity}.`,
  "note:spare-cards": ({ left }) =>
    left ? "Diese Karten kannst du nehmen:" : "Du hast keine Karten mehr übrig.",
  "clue:turned": () => "Du bist jetzt ein Wolf.",
  "clue:powerless": () => "Du hast deine Fähigkeit verloren.",
  "death:secret": (name) => `${name} ist in der Nacht gestorben`,
  "death:vote": (name) => `${name} wurde rausgewählt`,
  "death:sheriff": (name) => `${name} wurde bei Gleichstand vom Hauptmann rausgewählt`,
  "death:left": (name) => `${name} hat das Dorf verlassen`,
  "death:master": (name) => `${name} ist gestorben`,
  "death:turned": null,
  "verdict:elected": ({ names }) => `${list(names)} ist jetzt Hauptmann.`,
  "verdict:condemned": ({ names }) => `Das Dorf hat gegen ${list(names)} gestimmt.`,
  "verdict:sheriff-settles": ({ names }) =>
    `Gleichstand zwischen ${list(names)}. Der Hauptmann entscheidet.`,
  "verdict:run-off": ({ names }) => `Gleichstand zwischen ${list(names)}. Es gibt eine Stichwahl.`,
  "verdict:nobody": () => "Niemand wurde gewählt.",
  "tie:run-off": "Bei Gleichstand gibt es eine Stichwahl.",
  "tie:lot": "Gibt es wieder Gleichstand, entscheidet das Los.",
  "tie:nobody": "Gibt es wieder Gleichstand, fliegt niemand raus.",
  "tie:sheriff": "Bei Gleichstand entscheidet der Hauptmann.",
  "mark:sheriff": "Haupt\u00ADmann",
  "votes:sheriff": { from: (votes) => `${votes} extra vom Hauptmann` },
  "mark:doomed": "Stirbt am Morgen",
  "mark:powerless": "Ohne Fähigkeit",
  "mark:cant-vote": "Keine Stimme",
  "victory:villagers": { title: "Das Dorf gewinnt!", reason: "Der letzte Werwolf ist tot." },
  "victory:nobody": { title: "Niemand gewinnt", reason: "Im Dorf ist niemand mehr übrig." },
  "topic:game": "Das Spiel",
  "topic:all": "Alle",
  "topic:sheriff": "Hauptmann",
  "villageCall:elect": "Alle wählen einen Hauptmann",
  "option:hideCast": "Geheime Rollenauswahl",
  "hint:hideCast": "Niemand erfährt, welche Rollen mitspielen.",
  "option:revealOnDeath": "Karten der Toten aufdecken",
  "hint:revealOnDeath": "Wer stirbt, zeigt die eigene Karte.",
  "option:skipIdleCalls": "Rollen ohne Aufgabe überspringen",
  "hint:skipIdleCalls": "Wer nichts zu tun hat, wird nicht geweckt.",
  "option:votesMayBeSkipped": "Abstimmung darf ausfallen",
  "hint:votesMayBeSkipped": "Ein Tag darf ohne Abstimmung enden.",
  "option:voteSeconds": "Zeit zum Abstimmen",
  "value:voteSeconds": shell.duration,
  "option:hasSheriff": "Hauptmann wählen",
  "hint:hasSheriff": "Wenn er stirbt, wählt er einen Nachfolger.",
  "option:electionTurn": "Wahl in Runde",
  "option:electionPhase": "Zeitpunkt der Wahl",
  "value:electionPhase": (phase: Phase) => phase === "night" ? "Vor der Nacht" : "Am Tag",
  "option:sheriffVotesTwice": "Die Stimme des Hauptmanns zählt doppelt",
  "option:sheriffSettlesTies": "Der Hauptmann entscheidet bei Gleichstand",
  "hint:sheriffSettlesTies": "Sonst gibt es eine Stichwahl.",
};
