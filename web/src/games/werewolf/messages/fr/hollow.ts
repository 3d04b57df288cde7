import type { Facts, hollow as english } from "../en/hollow.ts";
import { agree, de, list } from "../../../../messages/fr/grammar.ts";
import { werewolf } from "./werewolf.ts";

type Sentence = (facts: Facts) => string;

const identity = ({ role, side }: Facts) => {
  if (role) return werewolf.roles[role].identity;
  return side === "werewolves" ? "du côté des loups" : "du côté du village";
};
const camp = ({ side }: Facts) =>
  side === "werewolves" ? "le camp des loups" : "le camp du village";

/** "… a protégé Léa", but "… n’a protégé personne". */
const did = (subject: string, participle: string): Sentence => ({ names }) =>
  names.length
    ? `${subject} a ${participle} ${list(names)}.`
    : `${subject} n’a ${participle} personne.`;

const vision: Sentence = (facts) => `${list(facts.names)} est ${identity(facts)}.`;
const scent: Sentence = ({ names, side }) =>
  `${side === "werewolves" ? "Il y a un" : "Il n’y a aucun"} loup parmi ${list(names)}.`;
const meeting: Sentence = ({ actors }) =>
  `${list(actors)} ${agree(actors, "a ouvert les yeux", "ont échangé un regard complice")}.`;
const cardTaken: Sentence = (facts) =>
  facts.role
    ? `${list(facts.actors)} a pris une carte : ${identity(facts)}.`
    : `${list(facts.actors)} n’a pris aucune carte.`;
const tie = (names: string[]) => `Égalité entre ${list(names)}.`;

export const hollow: typeof english = {
  clues: {
    vision,
    scent,
    paired: ({ names }) => `Grâce à toi, ${list(names)} s’aiment.`,
    lover: (facts) =>
      `Ton cœur bat pour ${list(facts.names)}${facts.role ? `, ${identity(facts)}` : ""}. ` +
      "Si ton amour meurt, toi aussi, et inversement.",
    siblings: ({ names }) => `Ta famille : ${list(names)}.`,
    model: ({ names }) => `Ton modèle est ${list(names)}.`,
    pack: ({ names }) => `La meute : ${list(names)}.`,
    charmed: ({ names }) => `Sous le charme de la flûte : ${list(names)}.`,
    "new-role": (facts) => `Tu as pris une carte : te voilà ${identity(facts)}.`,
    side: (facts) => `Tu as choisi ${camp(facts)}.`,
    turned: () => "Te voilà loup-garou.",
    powerless: () => "Tu as perdu ton pouvoir.",
    peek: ({ names }) => `Tu as espionné. Il y a un loup parmi ${list(names)}.`,
    spy: ({ names }) => `La meute a surpris ${list(names)} à espionner : c’est la petite fille.`,
    prey: did("La meute", "attaqué"),
  },
  rumours: {
    growl: () => "L’ours grogne !",
    vision: (facts) => `La voyante a vu ${facts.role ? "" : "quelqu’un "}${identity(facts)}.`,
    "thief-card": (facts) => `Le voleur est devenu ${identity(facts)}.`,
    "dog-wolf-side": (facts) => `Le chien-loup a choisi ${camp(facts)}.`,
    "wild-child": () => "L’enfant sauvage a filé rejoindre les loups.",
    charmed: did("Le joueur de flûte", "charmé"),
    revenge: () => "Le village a tué son ancien. Tous les villageois perdent leur pouvoir.",
  },
  verdicts: {
    elected: ({ names }) => `Le village élit ${list(names)} capitaine.`,
    condemned: ({ names }) => `Le village désigne ${list(names)}.`,
    scapegoat: ({ names }) => tie(names),
    "sheriff-settles": ({ names }) => `${tie(names)} Au capitaine de trancher.`,
    "run-off": ({ names }) => `${tie(names)} Le village revote.`,
    nobody: () => "Le vote ne désigne personne.",
  },
  plays: {
    settle: did("Le capitaine", "désigné"),
    delegate: ({ names }) =>
      names.length
        ? `L’insigne de capitaine revient à ${list(names)}.`
        : "L’insigne de capitaine ne revient à personne.",
    shoot: (facts) => did(list(facts.actors), "visé")(facts),
    ban: ({ names }) =>
      names.length
        ? `Le bouc émissaire prive ${list(names)} du vote de demain.`
        : "Le bouc émissaire ne prive personne de vote.",
    bury: () => "Le village enterre ses morts.",
    steal: cardTaken,
    act: cardTaken,
    "choose-side": (facts) => `${list(facts.actors)} a choisi ${camp(facts)}.`,
    pair: did("La flèche de Cupidon", "touché"),
    look: (facts) =>
      facts.names.length
        ? `La voyante a eu une vision : ${vision(facts)}`
        : "La voyante n’a sondé personne.",
    sniff: (facts) =>
      facts.side ? `Le renard a flairé. ${scent(facts)}` : "Le renard est resté au terrier.",
    "meet-lovers": meeting,
    "meet-sisters": meeting,
    "meet-brothers": meeting,
    "meet-charmed": ({ actors }) => `La flûte a réveillé ${list(actors)}.`,
    "choose-sign": () => "Le juge a choisi son signe.",
    "choose-model": ({ names }) =>
      names.length
        ? `L’enfant sauvage a pris ${list(names)} pour modèle.`
        : "L’enfant sauvage n’a pris aucun modèle.",
    mark: did("Le corbeau", "désigné"),
    protect: did("Le salvateur", "protégé"),
    hunt: did("La meute", "attaqué"),
    "white-hunt": did("Le loup-garou blanc", "attaqué"),
    charm: did("Le joueur de flûte", "charmé"),
    "big-bad-hunt": did("Le grand méchant loup", "attaqué"),
  },
  rescues: {
    guard: (name) => `La protection du salvateur sauve ${name}.`,
    witch: (name) => `La potion de la sorcière sauve ${name}.`,
    ancient: (name) => `${name}, l’ancien, perd une vie mais survit.`,
  },
  sides: { villagers: "Le village", werewolves: "Les loups" },
  dated: (turn, clue) => `Nuit ${turn} : ${clue}`,

  dawn: "Le soleil se lève, le village se réveille.",
  quietNight: "Personne n’est mort cette nuit.",
  death: (name, cause) => `${werewolf.death(name, cause)}.`,
  pardoned: (name) =>
    `${name} est l’idiot du village : on l’épargne, mais son droit de vote est perdu.`,
  healed: (name) => `La sorcière a donné la potion de vie à ${name}.`,
  poisoned: (name) => `La sorcière a empoisonné ${name}.`,
  noPotion: "La sorcière n’a utilisé aucune potion.",
  infected: (name) => `L’infect père des loups a tenté d’infecter ${name}.`,
  resisted: (name) => `${name} résiste à l’infection, mais se fait mordre.`,
  servantTook: (name) => `La servante dévouée a repris le rôle ${de(name)}.`,
  judgeAsked: "Le juge a demandé un nouveau vote.",
  electionTied: (names) => `${tie(names)} Le village revote pour élire son capitaine.`,
  lotDrawn: (name) => `Nouvelle égalité à l’élection : le sort désigne ${name}.`,
  wolfChose: (wolf, prey) => `${wolf} voulait attaquer ${prey}.`,
  girlPeeked: (girl, names) => `${girl} a espionné, et entrevu ${list(names)}.`,
  girlSeen: "La meute a repéré la petite fille.",
  turned: (name) => `${name} rejoint les loups.`,
  disarmed: (names) => `Désormais sans pouvoir : ${list(names)}.`,

  sheriff: "Capi\u00ADtaine",
  banned: "Ne vote pas",
  group: (group) => `Groupe ${group}`,
  winner: "Victoire",
  news: "Nouvelles",
  story: "Toute l’histoire",
  noStory: "Il ne s’est encore rien passé.",
  over: "Fin de la partie",
  cancelled: { title: "La partie a été annulée", reason: "Personne ne gagne." },
};
