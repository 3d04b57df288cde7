import type { werewolf as english } from "../en/werewolf.ts";
import { list } from "../../../../messages/fr/grammar.ts";

export const werewolf: typeof english = {
  night: (turn) => `Nuit ${turn}`,
  day: (turn) => `Jour ${turn}`,
  when: (time, step) => `${time} · ${step}`,
  stranger: "Quelqu’un",
  cast: "Les rôles en jeu",
  copies: (count) => `×${count}`,
  quoted: (name) => `« ${name} »`,
  was: (name, identity) => `${name} était ${identity}.`,
  is: (name, identity) => `${name} est ${identity}.`,
  obituary: (name, identity, died) => `${died(name)}. C’était ${identity}.`,

  myRole: "Mon rôle",
  yourCard: "Ton rôle secret",
  ally: (name, isAlive) => isAlive ? name : `${name} (hors jeu)`,
  pack: (names) => names.length ? `Ta meute : ${list(names)}.` : "Tu es le seul loup.",

  dead: "Fan\u00ADtôme",
  sheriff: "Capi\u00ADtaine",
  banned: "Ne vote pas",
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
    sunrise: "Le soleil se lève, le village se réveille.",
    whyQuiet: "Quelqu’un a peut-être été sauvé, ou les loups n’ont choisi personne.",
    youDied: "Tu ne joues plus, mais ton camp peut encore gagner.",
    quietNight: "Personne n’est mort cette nuit.",
    next: "Continuer",
  },

  channels: {
    day: "Chat du village",
    wolves: "Chat de la meute",
    lovers: "Chat des amoureux",
    dead: "Chat des fantômes",
  },
};
