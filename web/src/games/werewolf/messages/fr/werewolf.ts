import type { werewolf as english } from "../en/werewolf.ts";
import { agree, list } from "../../../../messages/fr/grammar.ts";
import { tie } from "./roles/phrases.ts";

export const werewolf: typeof english = {
  night: (turn) => `Nuit ${turn}`,
  day: (turn) => `Jour ${turn}`,
  when: (time, step) => `${time} · ${step}`,
  stranger: "Quelqu’un",
  cast: "Les rôles en jeu",
  copies: (count) => `×${count}`,
  quoted: (name) => `« ${name} »`,
  labelled: (label, text) => `${label} : ${text}`,
  was: (name, identity) => `${name} était ${identity}.`,
  is: (name, identity) => `${name} est ${identity}.`,
  obituary: (name, identity, died) => `${died(name)}. C’était ${identity}.`,

  myRole: "Mon rôle",
  yourCard: "Ton rôle secret",
  ally: (name, isAlive) => isAlive ? name : `${name} (hors jeu)`,
  pack: (names) => names.length ? `Ta meute : ${list(names)}.` : "Tu es le seul loup.",

  dead: "Fan\u00ADtôme",
  group: (group) => `Groupe ${group}`,
  winner: "Victoire",
  youAreDead: "Tu n’es plus en vie",
  deadHint: "Pas un mot aux vivants !",
  deadMayStillWin:
    "Reste hanter le village. Les morts aussi peuvent gagner : ta carte dit comment.",
  watching: "Tu regardes la partie",
  watchingHint: "Tu joueras à la prochaine.",
  youWon: "Tu as gagné",
  youLost: "Perdu pour cette fois",

  inPlay: {
    title: "Encore en jeu",
    count: (role, count) => count > 1 ? `${role} ×${count}` : role,
    hint: "Un rôle est écarté dès que sa carte a été retournée.",
  },
  ownMarks: {
    title: (name) => `Que penses-tu de ${name} ?`,
    hint: "Personne d’autre ne voit tes marques.",
    yours: "Ta marque",
    safe: "Fiable",
    remove: "Retirer ma marque",
    invitation: "Touche quelqu’un pour le marquer, rien que pour toi.",
  },

  deal: {
    when: "La distribution",
    title: "Regarde ta carte",
    hint: "Garde-la pour toi. Tu peux la revoir quand tu veux.",
    confirm: "Je connais mon rôle",
    waiting: "On attend les autres",
    progress: (done, all) => `Cartes vues : ${done} sur ${all}.`,
  },

  news: {
    label: "Nouvelles",
    dawn: "Le matin",
    vote: "Le village a voté",
    shot: "Un coup de feu !",
    departure: "Quelqu’un est parti",
    other: "Écoutez tous !",
    whyQuiet: "Quelqu’un a peut-être été sauvé, ou les loups n’ont choisi personne.",
    youDied: "Tu ne joues plus, mais ton camp peut encore gagner.",
    next: "Continuer",
  },

  channels: {
    day: "Chat du village",
    wolves: "Chat de la meute",
    lovers: "Chat des amoureux",
    dead: "Chat des fantômes",
  },

  onSide: { villagers: "dans le camp du village", werewolves: "dans le camp des loups" },
  alone: "En solitaire",
  sides: { villagers: "Le village", werewolves: "Les loups" },
  dated: (turn, clue) => `Nuit ${turn} : ${clue}`,

  electionTied: (names) => `${tie(names)} Le village revote pour élire son capitaine.`,
  lotDrawn: (name) => `Encore une égalité : ${name} devient capitaine par tirage au sort.`,
  wolvesChose: (wolves, prey) =>
    `${list(wolves)} ${agree(wolves, "voulait", "voulaient")} attaquer ${prey}.`,
  contaminated: (name) => `L’épée rouillée du chevalier blesse ${name}, qui mourra au crépuscule.`,
  turned: (name) => `${name} rejoint les loups.`,
  disarmed: (names) => `Sans pouvoir à partir de maintenant : ${list(names)}.`,

  tv: {
    deal: "Regardez vos cartes",
    night: "Le village dort",
    nightHint: "Tout se passe maintenant en secret.",
    day: "Le village est réveillé",
    dayHint: "Écoutez le meneur de jeu.",
    voted: (done, all) => `Votes : ${done} sur ${all}`,
  },
};
