import { list, plural } from "../../../../messages/de/grammar.ts";
import type { trials as english } from "../en/trials.ts";

export const trials: typeof english = {
  setting: {
    label: "Prozesse",
    hint:
      "Zwei Nominierungen klagen jemanden an. Die Person darf reden, und ihr stimmt nur über Angeklagte ab.",
  },
  advice: (isOneEnough) =>
    isOneEnough
      ? "Eine Nominierung reicht für einen Prozess."
      : "Zwei Nominierungen führen zum Prozess. Du darfst einmal am Tag nominieren.",
  soFar: (names) => `Angeklagt: ${list(names)}.`,
  endTheDay: "Tag beenden",
  nominate: "Nominieren",
  whom: "Wen nominierst du?",
  confirm: (name) => `${name} nominieren`,
  nominated: (by, name) => `${by} nominiert ${name}.`,
  accused: "Angeklagt",
  speech: {
    accusation: (speaker, accused) => `${speaker} klagt ${accused} an`,
    defence: (speaker) => `${speaker} verteidigt sich`,
    "last-words": (speaker) => `Letzte Worte von ${speaker}`,
  },
  yours: {
    accusation: (accused) => `Warum ${accused}?`,
    defence: () => "Verteidige dich",
    "last-words": () => "Deine letzten Worte",
  },
  speakUp: "Du hast das Wort. Alle hören zu.",
  listen: "Bitte ausreden lassen.",
  finished: "Ich bin fertig",
  voteHint: "Wer vorn liegt, scheidet nur mit mehr Stimmen als „Freispruch“ aus.",
  spare: "Freispruch",
  spared: "Du bist für Freispruch",
  votesToSpare: (votes) =>
    plural(votes, { one: "# Stimme für Freispruch", other: "# Stimmen für Freispruch" }),
  candidacy: {
    title: "Wer will Hauptmann werden?",
    hint: "Meldet sich niemand, stehen alle zur Wahl.",
    yes: "Ich",
    no: "Ich nicht",
    stands: "Tritt an",
  },
  lastVote: {
    hint: "Du hast eine letzte Stimme. Nutze sie jetzt oder heb sie auf.",
    keep: "Stimme behalten",
    kept: "Du hebst deine Stimme auf",
  },
};
