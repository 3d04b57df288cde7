import { list } from "../../../../../messages/fr/grammar.ts";
import type { wolves as english } from "../../en/roles/wolves.ts";
import { callOne, callSeveral, did, task } from "./phrases.ts";

export const wolves: typeof english = {
  werewolf: {
    name: "Loup-Garou",
    identity: "un loup-garou",
    power: "Choisit une victime chaque nuit avec la meute, et fait l’innocent le jour.",
    "call:hunt": {
      ...callSeveral("Les loups-garous", "Mettez-vous d’accord, et désignez votre victime."),
      onACall: { say: "Les loups-garous se réveillent. Choisissez une victime dans votre chat." },
    },
    "task:hunt": task(
      "Qui les loups attaquent-ils ?",
      "Cette personne sera attaquée cette nuit.",
    ),
    "play:hunt": did("La meute", "attaqué"),
    "clue:pack": ({ names }) => `La meute : ${list(names)}.`,
    "clue:prey": did("La meute", "attaqué"),
    "death:pack": (name) => `Les loups ont dévoré ${name}`,
    "mark:eaten": "Victime des loups",
    "victory:werewolves": {
      title: "Les loups-garous gagnent !",
      reason: "Plus rien n’arrête la meute.",
    },
    "topic:werewolves": "Tous les loups-garous",
    "option:wolvesMayEatWolves": "Les loups peuvent dévorer un loup",
    "hint:wolvesMayEatWolves": "Sauf s’il n’en reste qu’un.",
    refusals: {
      "cannot-eat-wolf": "Les loups ne se mangent pas entre eux.",
      "already-eaten": "Cette personne est déjà la victime de la nuit.",
    },
  },
  "big-bad-wolf": {
    name: "Grand Méchant Loup",
    identity: "le grand méchant loup",
    power: "Chasse avec la meute, puis dévore une autre victime, tant qu’aucun loup n’est mort.",
    "call:big-bad-hunt": callOne("Le grand méchant loup", "Désigne une seconde victime."),
    "task:big-bad-hunt": (prey) => ({
      title: "Une seconde victime",
      detail: prey.length
        ? `La meute a attaqué ${list(prey)}. Dévore quelqu’un d’autre, en solo.`
        : "La meute n’a attaqué personne. Dévore quelqu’un, en solo.",
    }),
    "play:big-bad-hunt": did("Le grand méchant loup", "attaqué"),
    "note:mourning": () => "Un loup est mort : tu n’as plus de seconde victime.",
    "death:big-bad-wolf": (name) => `Le grand méchant loup a dévoré ${name}`,
    "option:bigBadWolfMourns": "Le grand méchant loup peut perdre son pouvoir",
    "hint:bigBadWolfMourns": "Plus de seconde victime dès qu’un loup est mort.",
  },
  "vile-father-of-wolves": {
    name: "Infect Père des Loups",
    identity: "l’infect père des loups",
    power: "Chasse avec la meute. Une fois par partie, peut transformer la victime en loup.",
    "task:infect": (prey) => ({
      title: "Infecter la victime ?",
      detail: `Une fois par partie : choisis ${list(prey)} pour en faire un loup, pas un repas.`,
    }),
    "note:infection": ({ left }) =>
      left
        ? "Tu peux encore changer une victime en loup."
        : "Tu ne peux plus changer de victime en loup.",
    refusals: {
      "only-the-pack-infects": "Seule la victime de la meute peut être infectée.",
      "no-vile-father": "Aucun loup n’a le pouvoir d’infecter.",
      "infection-spent": "L’infection a déjà servi.",
    },
    infected: (name) => `L’infect père des loups a tenté d’infecter ${name}.`,
    resisted: (name) => `${name} résiste à l’infection, mais se fait mordre.`,
    infect: "Infecter la victime",
    infectHint: "Si l’infect père des loups le demande. Une fois par partie.",
    "count:infection": (left) => left ? "Peut infecter" : "Infection utilisée",
  },
};
