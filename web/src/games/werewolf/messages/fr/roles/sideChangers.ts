import { de, list, plural } from "../../../../../messages/fr/grammar.ts";
import type { sideChangers as english } from "../../en/roles/sideChangers.ts";
import { callOne, camp, cardTaken, task, VILLAGE_GOAL } from "./phrases.ts";

export const sideChangers: typeof english = {
  thief: {
    name: "Voleur",
    identity: "le voleur",
    power: "La première nuit, peut échanger son rôle contre une des cartes en réserve.",
    goal: "Tu gagnes avec le rôle que tu prends, ou avec le village si tu n’en prends pas.",
    "call:steal": callOne(
      "Le voleur",
      "Regarde les cartes en réserve. En veux-tu une ?",
      "Montre les cartes ci-dessous. Échange aussi la vraie carte.",
    ),
    "task:steal": task(
      "Vole une carte",
      "La carte que tu prends devient ton rôle jusqu’à la fin de la partie.",
    ),
    "play:steal": cardTaken,
    "rumour:thief-card": (facts) => `Le voleur est devenu ${facts.identity}.`,
    "option:thiefMustTakeWolf": "Le voleur doit prendre un loup",
    "hint:thiefMustTakeWolf": "S’il n’y a que des loups en réserve.",
    "option:thiefCards": "Cartes en réserve pour le voleur",
    "option:revealThiefCard": "Annoncer la nouvelle carte du voleur",
    refusals: {
      "thief-must-steal": "Il n’y a que des loups en réserve : le voleur doit en prendre un.",
      "thief-card-count": ({ expected }) =>
        plural(expected, {
          one: "Il faut exactement # carte en réserve pour le voleur.",
          other: "Il faut exactement # cartes en réserve pour le voleur.",
        }),
    },
  },
  "wild-child": {
    name: "Enfant Sauvage",
    identity: "l’enfant sauvage",
    power: "Choisit un modèle la première nuit, et devient loup si ce modèle meurt.",
    goal: "Tu gagnes avec le village, ou avec les loups si tu les rejoins.",
    duringHunt: "l’enfant sauvage",
    "call:choose-model": callOne("L’enfant sauvage", "Désigne ton modèle."),
    "task:choose-model": task(
      "Qui est ton modèle ?",
      "Si ton modèle vient à mourir, tu te changes en loup-garou.",
    ),
    "play:choose-model": ({ names }) =>
      names.length
        ? `L’enfant sauvage a pris ${list(names)} pour modèle.`
        : "L’enfant sauvage n’a pris aucun modèle.",
    "clue:model": ({ names }) => `Ton modèle est ${list(names)}.`,
    "note:model-left": () => "Ton modèle a quitté la partie. Cela ne fait pas de toi un loup.",
    "rumour:wild-child": () => "L’enfant sauvage a rejoint les loups.",
    "death:wild-child": null,
    "mark:worshiped": "Modèle de l’enfant",
    "option:revealWildChildTurning": "Annoncer que l’enfant sauvage devient loup",
    refusals: {
      "cannot-worship-self": "L’enfant sauvage doit prendre quelqu’un d’autre pour modèle.",
    },
  },
  "dog-wolf": {
    name: "Chien-Loup",
    identity: "le chien-loup",
    power: "La première nuit, choisit son camp : le village ou les loups.",
    goal: "Tu gagnes avec le camp que tu choisis.",
    "call:choose-side": callOne(
      "Le chien-loup",
      "Pouce levé pour le village, baissé pour les loups.",
    ),
    "task:choose-side": task(
      "Choisis ton camp",
      "Tu resteras dans ce camp jusqu’à la toute fin de la partie.",
    ),
    "play:choose-side": (facts) => `${list(facts.actors)} a choisi ${camp(facts)}.`,
    "clue:side": (facts) => `Tu as choisi ${camp(facts)}.`,
    "rumour:dog-wolf-side": (facts) => `Le chien-loup a choisi ${camp(facts)}.`,
    "option:revealDogWolfSide": "Annoncer le camp du chien-loup",
    "option:dogWolfSideIsRandom": "Tirer au sort le camp du chien-loup",
    refusals: { "side-required": "Choisis d’abord un camp." },
    show: "Montre au chien-loup",
  },
  actor: {
    name: "Comédien",
    identity: "le comédien",
    power:
      "Chaque nuit, peut jouer un des rôles en réserve, jusqu’à la nuit suivante. Chaque carte ne sert qu’une fois.",
    goal: VILLAGE_GOAL,
    "call:act": callOne("Le comédien", "Veux-tu jouer l’un de tes rôles cette nuit ?"),
    "task:act": task(
      "Joue un rôle",
      "Tu as son pouvoir jusqu’à la nuit prochaine, puis la carte disparaît.",
    ),
    "play:act": cardTaken,
    "note:acting": () => "Tu es le comédien. Tu n’as ce rôle que jusqu’à la nuit prochaine.",
    "death:actor": null,
    "mark:acting": "Est le comédien",
    "option:actorPowerlessAsWolf": "Devenu loup, le comédien perd son pouvoir",
    refusals: {
      "actor-card-count": ({ most }) =>
        `Il faut de 1 à ${most} cartes en réserve pour le comédien.`,
    },
  },
  "devoted-servant": {
    name: "Servante Dévouée",
    identity: "la servante dévouée",
    power:
      "Peut reprendre le rôle de quelqu’un qui vient de mourir, avant que ce rôle soit révélé.",
    goal: "Tu gagnes avec le village, ou avec le rôle que tu reprends.",
    "first:bury":
      "Une servante dévouée peut prendre en secret le rôle d’un mort. Tout le monde choisit, pour ne pas la trahir.",
    "call:bury": {
      title: "L’enterrement",
      say: "Nous enterrons nos morts. Une servante dévouée veut-elle reprendre un rôle ?",
      note: "Ne choisis quelqu’un que si la servante reprend son rôle, puis échange leurs cartes.",
    },
    "task:bury": task(
      "Reprendre un rôle ?",
      "Tu abandonnes ta carte et tu continues avec celle de la victime.",
    ),
    "owed:bury": "On enterre d’abord les morts. Les conséquences viennent ensuite.",
    "play:bury": () => "Le village enterre ses morts.",
    "note:role-taken": () =>
      "À ta mort, la servante dévouée a pris ton rôle et t’a laissé le sien.",
    "death:devoted-servant": null,
    "mark:stolen-role": "Rôle repris",
    refusals: { "no-servant": "Aucune servante dévouée ne peut reprendre ce rôle." },
    took: (name) => `La servante dévouée a repris le rôle ${de(name)}.`,
  },
};
