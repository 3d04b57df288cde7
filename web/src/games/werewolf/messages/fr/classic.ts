import type { classic as english } from "../en/classic.ts";
import { de, sections } from "../../../../messages/fr/grammar.ts";

export const classic: typeof english = {
  steps: {
    reveal: "La distribution",
    wolves: "Les loups",
    seer: "La voyante",
    witch: "La sorcière",
    hunch: "Avant l’aube",
    discussion: "La discussion",
    vote: "Le vote",
    shot: "La dernière balle",
    over: "Fin de la partie",
  },
  voteRules: "Le joueur qui a le plus de voix est éliminé. En cas d’égalité, personne ne l’est.",
  yourVote: "Ton vote",
  shotEarned: (hunter) => `${hunter} a une dernière balle.`,
  secretMoves: {
    hunt: (wolf, target) => `${wolf} a choisi ${target} comme victime.`,
    inspect: (seer, target) => `${seer} a regardé la carte ${de(target)}.`,
    heal: (witch, target) => `${witch} a sauvé ${target}.`,
    poison: (witch, target) => `${witch} a empoisonné ${target}.`,
  },

  news: {
    saved: "La sorcière a sauvé quelqu’un !",
    tie: "Égalité : personne n’est éliminé.",
    noVotes: "Aucun vote : personne n’est éliminé.",
    votesVoid: (name) => `Les voix contre ${name} sont annulées.`,
  },

  settings: {
    timers: {
      reveal: "Découverte des cartes",
      wolves: "Loups-garous",
      seer: "Voyante",
      witch: "Sorcière",
      hunch: "Avant l’aube",
      discussion: "Discussion",
      vote: "Vote",
      shot: "Tir du chasseur",
    },
    timed: { label: "Chronos", hint: "Une étape se termine quand son temps est écoulé." },
    waitForHunter: {
      label: "Attendre le chasseur",
      hint: "S’il meurt, il tire avant qu’un camp puisse gagner.",
    },
    confirmRoles: {
      label: "Les cartes d’abord",
      hint: "La nuit tombe quand tout le monde a vu son rôle.",
    },
    mayAbstain: { label: "Vote blanc autorisé", hint: "On peut ne désigner personne." },
    majorityOpensVote: {
      label: "La majorité lance le vote",
      hint: "Sinon, n’importe qui peut le lancer.",
    },
    deadChat: { label: "Chat des fantômes", hint: "Les morts peuvent s’écrire." },
    everyonePicks: {
      label: "La nuit attend tout le monde",
      hint: "Une étape dure jusqu’à ce que tous aient choisi, pour ne trahir aucun rôle.",
    },
    publicDayChat: {
      label: "Tout le monde lit le chat du village",
      hint: "Les morts et les spectateurs peuvent aussi le lire.",
    },
    secretCauses: { label: "Morts mystérieuses", hint: "Loups ou poison ? On ne le dit pas." },
  },
  rules: sections({
    "Le principe":
      "Des loups-garous se cachent au village. Le village gagne quand le dernier loup est " +
      "mort. Les loups gagnent dès qu’ils sont aussi nombreux que les autres.",
    "La nuit":
      "Les loups choisissent une victime, la voyante regarde une carte et la sorcière peut " +
      "utiliser ses potions. À chaque étape, tout le monde reçoit une question secrète et " +
      "touche un nom : impossible de deviner qui a quel rôle. Si ce n’est pas ton tour, ta " +
      "question est un pari, compté à la fin.",
    "Les soupçons du village":
      "Avec cette règle maison, tout le monde désigne un suspect avant l’aube. Au matin, on " +
      "apprend qui a été le plus cité, mais pas par qui.",
    "Le jour":
      "On découvre les victimes, on discute, puis on vote. Le joueur qui a le plus de voix est " +
      "éliminé. En cas d’égalité, personne ne l’est. Les morts montrent leur carte et se taisent.",
  }),
};
