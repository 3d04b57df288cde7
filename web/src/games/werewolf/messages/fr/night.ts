import type { night as english } from "../en/night.ts";
import { list, sections } from "../../../../messages/fr/grammar.ts";
import { actingDuringHunt } from "../roleEntry.ts";
import { roles } from "./roles/index.ts";

const mentions = (names: string[], count: number) =>
  `${count} fois${names.length > 1 ? " par personne" : ""}`;

export const night: typeof english = {
  titles: {
    only: "Ta question",
    oneOf: (number, all) => `Question ${number} sur ${all}`,
    hunch: "Qui soupçonnes-tu ?",
    results: "La nuit se termine",
  },
  hints: { burial: "Tout le monde a une question secrète sur son écran." },
  strip: {
    open: "Touche ici pour lire ta question",
    openNews: "Touche ici pour lire ton message",
    first: "Tout le monde a une question secrète, donc aucun rôle ne se remarque. " +
      "Cache ton écran : chaque réponse rouvre cette carte.",
    usual: "Cache ton écran : chaque réponse rouvre cette carte.",
    news: "Cache bien ton écran.",
    hunch: "Touche un nom. Cela ouvre aussi ton message secret. " +
      "Au matin, on saura qui est le plus soupçonné, mais pas par qui.",
    untimed: "Si quelqu’un est parti, l’hôte peut passer l’étape.",
    label: "Rien que pour toi",
  },
  eyes: {
    close: "Ferme les yeux",
    tools: "Pour les outils de l’hôte dans le noir, garde un doigt sur l’écran.",
    headphones: "Tu utilises un lecteur d’écran ? Il te faut des écouteurs pour cette nuit.",
    noNarrator: "On attend le narrateur",
    untilBack: "La nuit reprend dès qu’un appareil a de nouveau du son.",
    bringBack:
      "Active le son sur la télé, ou laisse ce téléphone raconter depuis le menu. Tu peux aussi reprendre sans narrateur.",
    startsAgain: "L’appel recommencera ensuite.",
    length: (first, second) => `La première nuit dure ${first}, et la deuxième ${second} au plus.`,
    unknownLength: "La durée d’une nuit dépend des rôles distribués.",
  },
  beats: sections({
    "Les cartes": "Le voleur et le comédien choisissent une carte en réserve.",
    "Les camps": "Le chien-loup choisit son camp.",
    "Le couple":
      "La nuit où Cupidon choisit les amoureux, la voyante et le renard agissent en même temps.",
    "La chasse":
      `Les loups choisissent une victime, pendant que ${list(actingDuringHunt(roles))} ` +
      "agissent. Les autres nuits, la voyante et le renard aussi.",
    "Après la chasse": "Un loup qui a un second pouvoir s’en sert.",
    "Les potions": "La sorcière sauve ou empoisonne, et le joueur de flûte charme.",
    "Les résultats":
      "Tout le monde lit ce qu’il a appris. Avec les soupçons du village, on désigne " +
      "aussi un suspect, et le plus cité est annoncé au matin.",
  }),
  tiles: "Choix",
  nobody: "Personne",
  next: "Suivant",
  done: "Terminé",
  back: "Question précédente",

  options: {
    yourself: "toi-même",
    only: (names) => `Au choix : ${names.join(" ou ")}.`,
    anyBut: (names) => `Choisis qui tu veux${names.length ? `, sauf ${list(names)}` : ""}.`,
    anyoneElse: "Choisis quelqu’un d’autre.",
    orNobody: "Pour dire non, choisis « Personne ».",
    onlyNobody: "Cette nuit, tu ne peux choisir que « Personne ».",
  },
  packRule: "La majorité décide. À égalité, c’est le hasard.",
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
    detail: "Ton pari ne nuit à personne. À la fin, on verra qui a le mieux parié.",
    anyone: "Choisis un nom, ou « Personne ».",
    anyoneElse: "Choisis quelqu’un d’autre que toi, ou « Personne ».",
    yesOrNo: "Choisis A pour oui, ou B pour non. Pour un loup, c’est non.",
  },
  news: {
    title: "Ton message de la nuit",
    kept: "Ta carte de rôle garde ce qu’il faut retenir.",
    advice: "Pas de secret pour toi cette nuit. Ne laisse rien paraître.",
    sayings: [
      "Un conseil : regarde qui accuse trop vite.",
      "Un conseil : écoute ceux qui parlent peu.",
      "Un conseil : retiens qui a voté contre qui.",
    ],
  },

  hunch: {
    setting: {
      label: "Les soupçons du village",
      hint: "Dès la nuit 2, tout le monde désigne un suspect. Au matin, on annonce le plus cité.",
    },
    most: (names, count) =>
      `Le village soupçonne surtout ${list(names)} (${mentions(names, count)}).`,
    next: (names, count) => `Ensuite : ${list(names)} (${mentions(names, count)}).`,
    split: "Aucun suspect ne se détache.",
    nobody: "Le village ne soupçonne encore personne.",
  },
  scores: {
    title: "Les paris de la nuit",
    score: (name, right, made) => `${name} : ${right} sur ${made}`,
    mine: (right, made) => `Tes paris gagnés la nuit : ${right} sur ${made}.`,
  },
};
