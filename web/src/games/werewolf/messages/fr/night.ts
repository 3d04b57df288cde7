import type { night as english } from "../en/night.ts";
import { list } from "../../../../messages/fr/grammar.ts";

const votes = (names: string[], count: number) =>
  `${count} voix${names.length > 1 ? " par personne" : ""}`;

export const night: typeof english = {
  titles: {
    only: "Ta question",
    oneOf: (number, all) => `Question ${number} sur ${all}`,
    done: () => "C’est noté",
    hunch: "Qui soupçonnes-tu ?",
    results: "La nuit se termine",
  },
  hints: {
    first: "Lis ta question ci-dessus, puis touche un nom pour répondre.",
    usual: "Touche un nom pour répondre.",
    letter: "Lis ta question ci-dessus, puis touche une lettre pour répondre.",
    hunch: "Touche un nom. Au matin, on saura qui est le plus soupçonné, mais pas par qui.",
    change: "C’est noté. Attends les autres, ou touche une autre case pour changer d’avis.",
    changeOne: "Pour changer une réponse, touche d’abord son numéro.",
    untimed: "On attend tout le monde. Si quelqu’un est parti, l’hôte peut passer cette étape.",
    burial: "Tout le monde a une question secrète sur son téléphone.",
    closing: "Tout le monde a répondu. Dernière chance de changer d’avis !",
    results: "Tout le monde a quelque chose à lire.",
  },
  strip: {
    open: "Touche ici pour lire ta question",
    openNews: "Touche ici pour lire ton message",
    first: "Tout le monde reçoit une question secrète : impossible de deviner qui a quel rôle. " +
      "Ne montre la tienne à personne.",
    usual: "Cache bien ton écran.",
    label: "Rien que pour toi",
  },
  tab: (number, isMade) => `Question ${number}${isMade ? ", réponse donnée" : ""}`,
  tiles: "Choix",
  nobody: "Per\u00ADsonne",
  results: {
    unread: "Lis d’abord ton message",
    confirm: "J’ai lu",
    waiting: "On attend les autres",
  },

  options: {
    yourself: "toi-même",
    only: (names) => `Au choix : ${names.join(" ou ")}.`,
    anyBut: (names) => `Choisis qui tu veux${names.length ? `, sauf ${list(names)}` : ""}.`,
    anyoneElse: "Choisis quelqu’un d’autre.",
    orNobody: "Pour dire non, choisis « Personne ».",
    onlyNobody: "Cette nuit, tu ne peux choisir que « Personne ».",
    letter: (letter, meaning) => `${letter} : ${meaning}`,
  },
  packRules: {
    random: "La majorité décide. À égalité, c’est le hasard.",
    nobody: "La majorité décide. À égalité, pas d’attaque.",
  },
  mark: (wolf, prey) => `${wolf} a choisi ${prey}.`,
  noMarks: "Ta meute n’a pas encore choisi.",
  answer: (name) => `Ta réponse : ${name}.`,
  answerTo: (number, name) => `Réponse ${number} : ${name}.`,
  problems: {
    here: "Cette réponse ne comptera pas.",
    elsewhere: (number) => `La réponse ${number} ne comptera pas.`,
    reasons: {
      "not-allowed": "Ce choix n’est pas permis.",
      "targets-required": "Tu ne peux pas choisir « Personne ».",
      "repeated-target": "Choisis des personnes différentes.",
      "both-potions-on-one": "Tu ne peux pas sauver et empoisonner la même personne.",
    },
  },
  bets: {
    questions: {
      wolf: "Pari : qui est un loup ?",
      attacked: "Pari : qui sera attaqué cette nuit ?",
      innocent: "Pari : qui est sûrement innocent ?",
      power: "Pari : qui a un rôle spécial ?",
      plain: "Pari : qui est simple villageois ?",
    },
    neighbour: (name) => `Pari : est-ce que ${name} a un rôle spécial ?`,
    detail: "Ton pari ne nuit à personne. Si tu as raison, tu gagnes un point à la fin.",
    anyone: "Choisis un nom, ou « Personne ».",
    anyoneElse: "Choisis quelqu’un d’autre que toi, ou « Personne ».",
    yesOrNo: "Choisis A pour oui, ou B pour non. Pour un loup, c’est non.",
  },
  news: {
    title: "Ton message de la nuit",
    kept: "Ta carte de rôle garde ce qu’il faut retenir.",
    advice: "Ne laisse rien paraître. Le jour va se lever.",
    sayings: [
      "Un rêve te souffle : regarde qui accuse trop vite.",
      "Une chouette te dit : écoute ceux qui parlent peu.",
      "La lune te rappelle qui a voté contre qui.",
    ],
  },

  hunch: {
    setting: {
      label: "Les soupçons du village",
      hint: "Chaque nuit, tout le monde désigne un suspect. Au matin, on annonce le plus cité.",
    },
    most: (names, count) => `Le village soupçonne surtout ${list(names)} (${votes(names, count)}).`,
    next: (names, count) => `Ensuite : ${list(names)} (${votes(names, count)}).`,
    split: "Aucun suspect ne se détache.",
    nobody: "Le village ne soupçonne encore personne.",
  },
  scores: {
    title: "Les paris de la nuit",
    score: (name, right, made) => `${name} : ${right} sur ${made}`,
    mine: (right, made) => `Tes paris gagnés la nuit : ${right} sur ${made}.`,
  },
};
