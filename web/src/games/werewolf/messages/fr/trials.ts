import { list, plural } from "../../../../messages/fr/grammar.ts";
import type { trials as english } from "../en/trials.ts";

export const trials: typeof english = {
  setting: {
    label: "Procès",
    hint:
      "Deux nominations mettent quelqu’un en accusation. Il se défend, et le vote ne porte que sur les accusés.",
  },
  advice: (isOneEnough) =>
    isOneEnough
      ? "Une nomination suffit pour ouvrir un procès."
      : "Deux nominations ouvrent un procès. Tu peux nommer une fois par jour.",
  soFar: (names) => `En accusation : ${list(names)}.`,
  endTheDay: "Finir la journée",
  nominate: "Nommer",
  whom: "Qui nommes-tu ?",
  confirm: (name) => `Nommer ${name}`,
  nominated: (by, name) => `${by} nomme ${name}.`,
  accused: "En procès",
  speech: {
    accusation: (speaker, accused) => `${speaker} accuse ${accused}`,
    defence: (speaker) => `${speaker} se défend`,
    "last-words": (speaker) => `${speaker} dit ses derniers mots`,
  },
  yours: {
    accusation: (accused) => `Pourquoi ${accused} ?`,
    defence: () => "Défends-toi",
    "last-words": () => "Tes derniers mots",
  },
  speakUp: "Tu as la parole. Tout le monde t’écoute.",
  listen: "Laissez parler.",
  finished: "J’ai fini",
  voteHint: "Pour éliminer quelqu’un, il faut plus de voix que pour « Gracier ».",
  spare: "Gracier",
  spared: "Tu as voté la grâce",
  votesToSpare: (votes) =>
    plural(votes, { one: "# voix pour la grâce", other: "# voix pour la grâce" }),
  candidacy: {
    title: "Qui veut être capitaine ?",
    hint: "Si personne ne se présente, tout le monde est candidat.",
    yes: "Moi",
    no: "Pas moi",
    stands: "Se présente",
  },
  lastVote: {
    hint: "Il te reste une dernière voix. Utilise-la, ou garde-la.",
    keep: "Garder ma voix",
    kept: "Tu gardes ta voix",
  },
};
