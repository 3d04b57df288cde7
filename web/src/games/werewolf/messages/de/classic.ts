import type { classic as english } from "../en/classic.ts";
import { sections } from "../../../../messages/de/grammar.ts";

export const classic: typeof english = {
  rules: sections({
    "Die Idee":
      "Unter euch verstecken sich Werwölfe. Das Dorf gewinnt, wenn der letzte Wolf tot ist. " +
      "Die Wölfe gewinnen, sobald sie so viele sind wie alle anderen.",
    "Klassische Regeln":
      "Sind sich die Wölfe nicht einig, greifen sie niemanden an. Rettet die Hexe jemanden, erfährt es das Dorf am Morgen. Endet eine Abstimmung mit Gleichstand, fliegt niemand raus.",
  }),
  packRule: "Die Mehrheit zählt. Bei Gleichstand greift ihr niemanden an.",
  tie: "Bei Gleichstand fliegt niemand raus.",
  callHint: "Die Wölfe bekommen einen eigenen Chat, und nachts bleibt mehr Zeit.",
  switches: {
    waitForHunter: {
      label: "Auf den Jäger warten",
      hint: "Ein toter Jäger schießt, bevor jemand gewinnt.",
    },
    confirmRoles: {
      label: "Erst Karten ansehen",
      hint: "Es wird Nacht, wenn alle ihre Rolle kennen.",
    },
    mayAbstain: { label: "Enthaltung erlaubt", hint: "Niemand muss gegen jemanden stimmen." },
    majorityOpensVote: {
      label: "Mehrheit startet Abstimmung",
      hint: "Sonst reicht dafür eine Person.",
    },
    deadChat: { label: "Geister-Chat", hint: "Die Toten können miteinander chatten." },
    publicDayChat: {
      label: "Alle lesen den Dorf-Chat",
      hint: "Auch wer tot ist oder zuschaut, kann mitlesen.",
    },
    secretCauses: {
      label: "Geheime Todesursache",
      hint: "Ihr erfahrt nicht, ob es die Wölfe waren oder Gift.",
    },
  },
};
