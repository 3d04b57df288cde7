import { list } from "../../../../../messages/fr/grammar.ts";
import type { loners as english } from "../../en/roles/loners.ts";
import { callOne, callSeveral, did, interval, SHOULDERS, task } from "./phrases.ts";

export const loners: typeof english = {
  "white-werewolf": {
    name: "Loup-Garou Blanc",
    identity: "le loup-garou blanc",
    power: "Chasse avec la meute et, certaines nuits, peut dévorer un autre loup en secret.",
    goal: "Tu gagnes en solo s’il ne reste plus que toi. " +
      "Si le dernier villageois meurt alors qu’un autre loup est en vie, tu gagnes avec la meute.",
    "call:white-hunt": callOne("Le loup-garou blanc", "Tu peux dévorer un autre loup."),
    "task:white-hunt": task(
      "Dévorer un loup ?",
      "Le loup choisi meurt cette nuit. La meute ne saura pas que c’est toi.",
    ),
    "play:white-hunt": did("Le loup-garou blanc", "attaqué"),
    "death:white-werewolf": (name) => `Le loup-garou blanc a dévoré ${name}`,
    "victory:white-werewolf": {
      title: "Le loup-garou blanc gagne !",
      reason: "Il ne reste plus personne, pas même la meute.",
    },
    "option:whiteWerewolfInterval": "Le loup-garou blanc se réveille",
    "value:whiteWerewolfInterval": interval,
    refusals: {
      "cannot-eat-self": "Le loup-garou blanc doit choisir un autre loup.",
      "must-eat-wolf": "Le loup-garou blanc ne dévore que des loups.",
    },
  },
  angel: {
    name: "Ange",
    identity: "l’ange",
    power: "Fait commencer la partie par un vote, et essaie de se faire éliminer.",
    goal:
      "Tu gagnes en solo si ce vote t’élimine ou si les loups te dévorent la première nuit. Sinon, aide le village.",
    "call:angel-vote": {
      title: "Le vote d’ouverture",
      say: "Un ange est parmi nous : on commence par un vote. À trois, montrez quelqu’un.",
      onACall: { say: "Un ange est parmi nous : on commence par un vote." },
    },
    "victory:angel": {
      title: "L’ange gagne !",
      reason: "Son but était de mourir dès le début.",
    },
    "villageCall:angel-vote": "Tout le monde vote, s’il y a un ange",
  },
  "pied-piper": {
    name: "Joueur de Flûte",
    identity: "le joueur de flûte",
    power: "Charme chaque nuit de nouvelles personnes avec sa flûte.",
    goal: "Tu gagnes en solo quand tous les autres survivants sont charmés. " +
      "Sinon, tu gagnes avec ton camp.",
    "call:charm": callOne("Le joueur de flûte", "Désigne qui tu veux charmer."),
    "call:meet-charmed": callSeveral(
      "Les charmés",
      "Regardez qui d’autre est charmé.",
      SHOULDERS,
    ),
    "task:charm": task(
      "Qui charmes-tu ?",
      "Fais tous tes choix, sinon aucun ne compte. Charme tous les autres pour gagner.",
    ),
    "play:meet-charmed": ({ actors }) => `Les charmés se sont réveillés : ${list(actors)}.`,
    "play:charm": did("Le joueur de flûte", "charmé"),
    "clue:charmed": ({ names }) => `Le joueur de flûte a charmé : ${list(names)}.`,
    "rumour:charmed": did("Le joueur de flûte", "charmé"),
    "death:pied-piper": null,
    "mark:charmed": "Sous le charme",
    "victory:pied-piper": {
      title: "Le joueur de flûte gagne !",
      reason: "Tout le village danse au son de sa flûte.",
    },
    "topic:charmed": "Les charmés",
    "option:charmsPerNight": "Personnes charmées par nuit",
    "option:piperPowerlessAsWolf": "Infecté, le joueur de flûte perd son pouvoir",
    "hint:piperPowerlessAsWolf": "Il ne peut plus charmer ni gagner en solo.",
    "option:revealCharmed": "Annoncer qui est charmé",
    refusals: {
      "already-charmed": "Cette personne est déjà charmée.",
      "cannot-charm-self": "Le joueur de flûte doit charmer quelqu’un d’autre.",
    },
  },
  "prejudiced-manipulator": {
    name: "Abomi\u00ADnable Sectaire",
    identity: "l’abominable sectaire",
    power: "Appartient à l’un des deux groupes du village, et complote contre l’autre.",
    goal: "Tu gagnes en solo si tu es encore en vie quand tout l’autre groupe est mort. " +
      "Sinon, tu gagnes avec ton camp.",
    "victory:prejudiced-manipulator": {
      title: "L’abominable sectaire gagne !",
      reason: "Tout l’autre groupe est mort.",
    },
    "option:manipulatorPowerlessAsWolf": "Infecté, le sectaire ne gagne plus en solo",
    refusals: {
      "group-too-small": ({ fewest }) =>
        `Il faut au moins ${fewest} joueurs dans chacun des deux groupes du sectaire.`,
    },
  },
};
