import type { classic as english } from "../en/classic.ts";
import { de, list, sections } from "../../../../messages/fr/grammar.ts";

export const classic: typeof english = {
  steps: {
    reveal: "La distribution",
    wolves: "Les loups",
    seer: "La voyante",
    witch: "La sorcière",
    hunch: "L’intuition du village",
    discussion: "Le débat",
    vote: "Le vote",
    shot: "La dernière balle",
    over: "Fin de la partie",
  },
  pass: "Passer",
  voteRules: "Qui a le plus de voix s’en va. À égalité, personne ne part.",
  yourVote: "Ton vote",
  shotEarned: (hunter) => `${hunter} a une dernière balle.`,
  secretMoves: {
    hunt: (wolf, target) => `${wolf} a pris ${target} pour cible.`,
    inspect: (seer, target) => `${seer} a regardé la carte ${de(target)}.`,
    heal: (witch, target) => `${witch} a sauvé ${target}.`,
    poison: (witch, target) => `${witch} a empoisonné ${target}.`,
  },

  sleep: {
    title: "Tu dors",
    hint: "Joue le jeu : personne ne doit deviner qui est réveillé.",
    confirm: (name) => `Soupçonner ${name}`,
    suspect: "Ton soupçon",
  },
  hunt: {
    title: "Choisis une victime",
    hint: "En cas d’égalité dans la meute, personne n’est dévoré.",
    confirm: (name) => `Attaquer ${name}`,
    chosenBy: (wolves) => `Choix ${de(list(wolves))}`,
    packMate: "Meute",
    waiting: "On attend la meute",
  },
  inspect: {
    title: "Regarde une carte",
    hint: "Tu découvres le vrai rôle de cette personne.",
    confirm: (name) => `Sonder ${name}`,
    vision: "Ta vision",
    kept: "Tu pourras la relire sur ta carte de rôle.",
    hide: "Cacher",
  },
  brew: {
    title: (victim) => `Les loups ont attaqué ${victim}`,
    titleNoVictim: "Pas de victime cette nuit",
    hint: "Utilise une potion, les deux ou aucune.",
    healHint: "Une seule fois par partie.",
    poisonWhom: "Empoisonner quelqu’un ?",
    poison: (name) => `Empoisonner ${name}`,
    both: "Utiliser les deux",
    choose: "Choisis une potion",
  },

  news: {
    saved: "La sorcière a sauvé quelqu’un !",
    tie: "Égalité : personne ne part.",
    noVotes: "Aucun vote : personne ne part.",
    votesVoid: (name) => `Les voix contre ${name} sont annulées.`,
  },

  settings: {
    timers: {
      reveal: "Découverte des cartes",
      wolves: "Loups-garous",
      seer: "Voyante",
      witch: "Sorcière",
      hunch: "Intuition",
      discussion: "Débat",
      vote: "Vote",
      shot: "Tir du chasseur",
    },
    timed: { label: "Chronos", hint: "Une étape se termine quand son temps est écoulé." },
    waitForHunter: {
      label: "Attendre le chasseur",
      hint: "Le chasseur mort tire avant toute victoire.",
    },
    confirmRoles: {
      label: "Les cartes d’abord",
      hint: "La nuit tombe quand tout le monde a vu son rôle.",
    },
    mayAbstain: { label: "Vote blanc autorisé", hint: "On peut ne désigner personne." },
    majorityOpensVote: {
      label: "La majorité ouvre le vote",
      hint: "Sinon, n’importe qui peut l’ouvrir.",
    },
    deadChat: { label: "Chat des fantômes", hint: "Les morts peuvent s’écrire." },
    publicDayChat: {
      label: "Tout le monde lit le chat du village",
      hint: "Les morts et les spectateurs peuvent aussi le lire.",
    },
    secretCauses: { label: "Morts mystérieuses", hint: "Loups ou poison ? L’aube ne le dit pas." },
  },
  rules: sections({
    "Le principe":
      "Des loups-garous se cachent au village. Le village gagne quand le dernier est " +
      "mort. Les loups gagnent dès qu’ils sont aussi nombreux que les autres.",
    "La nuit":
      "Les loups choisissent une victime, la voyante regarde une carte et la sorcière peut " +
      "utiliser ses potions. Tout se passe sur les téléphones, alors ne laisse rien paraître.",
    "Le jour":
      "On découvre les victimes, on débat, puis on vote. Qui a le plus de voix s’en va ; " +
      "à égalité, personne ne part. Les morts montrent leur carte et se taisent.",
  }),
};
