import { list } from "../../../../../messages/fr/grammar.ts";
import type { loners as english } from "../../en/roles/loners.ts";
import { callOne, callSeveral, did, interval, SHOULDERS, task } from "./phrases.ts";

export const loners: typeof english = {
  "white-werewolf": {
    name: "Loup-Garou Blanc",
    identity: "le loup-garou blanc",
    power: "Chasse avec la meute et, certaines nuits, peut dévorer un autre loup en secret.",
    goal: "Tu gagnes en solo s’il ne reste plus que toi.",
    calls: { "white-hunt": callOne("Le loup-garou blanc", "Tu peux dévorer un autre loup.") },
    tasks: {
      "white-hunt": task(
        "Dévorer un loup ?",
        "Cette nuit, tu peux trahir un membre de ta meute, en secret.",
      ),
    },
    plays: { "white-hunt": did("Le loup-garou blanc", "attaqué") },
    deaths: { "white-werewolf": (name) => `Le loup-garou blanc a dévoré ${name}` },
    victories: {
      "white-werewolf": {
        title: "Le loup-garou blanc gagne !",
        reason: "Il ne reste plus personne, pas même la meute.",
      },
    },
    options: {
      whiteWerewolfInterval: { label: "Le loup-garou blanc se réveille", describe: interval },
    },
    refusals: {
      "cannot-eat-self": "Le loup-garou blanc doit choisir un autre loup.",
      "must-eat-wolf": "Le loup-garou blanc ne dévore que des loups.",
    },
  },
  angel: {
    name: "Ange",
    identity: "l’ange",
    power: "Fait commencer la partie par un vote, et espère bien en être la victime.",
    goal:
      "Tu gagnes en solo si ce vote t’élimine, ou les loups la première nuit. Sinon, aide le village.",
    calls: {
      "angel-vote": {
        title: "Le vote d’ouverture",
        say: "Un ange est parmi nous : on commence par un vote. À trois, montrez quelqu’un.",
      },
    },
    victories: {
      angel: {
        title: "L’ange gagne !",
        reason: "Partir si tôt, c’était son plan depuis le début.",
      },
    },
    villageCalls: { "angel-vote": "Tout le monde vote, s’il y a un ange" },
  },
  "pied-piper": {
    name: "Joueur de Flûte",
    identity: "le joueur de flûte",
    power: "Charme chaque nuit de nouvelles personnes avec son air magique.",
    goal: "Tu gagnes en solo quand tous les autres survivants sont charmés.",
    calls: {
      charm: callOne("Le joueur de flûte", "Désigne qui ta musique va charmer."),
      "meet-charmed": callSeveral("Les charmés", "Voyez qui d’autre entend la musique.", SHOULDERS),
    },
    tasks: {
      charm: task(
        "Charme quelqu’un",
        "Tu gagnes quand tous les autres survivants sont sous ton charme.",
      ),
    },
    plays: {
      "meet-charmed": ({ actors }) => `La flûte a réveillé ${list(actors)}.`,
      charm: did("Le joueur de flûte", "charmé"),
    },
    clues: { charmed: ({ names }) => `Sous le charme de la flûte : ${list(names)}.` },
    rumours: { charmed: did("Le joueur de flûte", "charmé") },
    deaths: { "pied-piper": null },
    marks: { charmed: "Sous le charme" },
    victories: {
      "pied-piper": {
        title: "Le joueur de flûte gagne !",
        reason: "Tout le village danse au son de sa flûte.",
      },
    },
    topics: { charmed: "Les charmés" },
    options: {
      charmsPerNight: { label: "Personnes charmées par nuit" },
      piperPowerlessAsWolf: {
        label: "L’infection arrête le joueur de flûte",
        hint: "Plus de charme, ni de victoire en solo.",
      },
      revealCharmed: { label: "Annoncer qui est charmé" },
    },
    refusals: {
      "already-charmed": "Cette personne est déjà charmée.",
      "cannot-charm-self": "Le joueur de flûte doit charmer quelqu’un d’autre.",
    },
  },
  "prejudiced-manipulator": {
    name: "Abomi\u00ADnable Sectaire",
    identity: "l’abominable sectaire",
    power: "Appartient à l’un des deux groupes du village, et complote contre l’autre.",
    goal: "Tu gagnes en solo si tu survis à tout l’autre groupe.",
    victories: {
      "prejudiced-manipulator": {
        title: "L’abominable sectaire gagne !",
        reason: "Tout l’autre groupe a disparu.",
      },
    },
    options: { manipulatorPowerlessAsWolf: { label: "L’infection arrête le sectaire" } },
    refusals: {
      "group-too-small": ({ fewest }) =>
        `Il faut au moins ${fewest} joueurs dans chacun des deux groupes du sectaire.`,
    },
  },
};
