import type { Cause } from "../../../../protocol.gen.ts";
import type { werewolf as english } from "../en/werewolf.ts";
import { list } from "../../../../messages/fr/grammar.ts";
import { roles } from "./roles.ts";

/** In the active voice, as a passive participle would have to guess the player’s gender. */
const deaths: typeof english.deaths = {
  secret: (name) => `${name} n’a pas survécu à la nuit`,
  pack: (name) => `Les loups ont dévoré ${name}`,
  "big-bad-wolf": (name) => `Le grand méchant loup a dévoré ${name}`,
  "white-werewolf": (name) => `Le loup-garou blanc a dévoré ${name}`,
  witch: (name) => `${name} a succombé au poison`,
  hunter: (name) => `Le chasseur a abattu ${name}`,
  vote: (name) => `Le village a éliminé ${name}`,
  tie: (name) => `${name} a fait les frais de l’égalité`,
  sheriff: (name) => `Le capitaine a tranché et éliminé ${name}`,
  cupid: (name) => `${name} a succombé à son chagrin d’amour`,
  "rusty-sword-knight": (name) => `${name} a succombé au coup de l’épée rouillée`,
  ancient: (name) => `${name} a suivi l’ancien dans la tombe`,
  left: (name) => `${name} a quitté le village`,
};

function death(name: string, cause: Cause | null): string {
  const known: Partial<Record<Cause | "secret", (name: string) => string>> = deaths;
  return (known[cause ?? "secret"] ?? deaths.secret)(name);
}

export const werewolf: typeof english = {
  roles,
  deaths,
  death,
  victories: {
    villagers: { title: "Le village gagne !", reason: "Le dernier loup-garou est mort." },
    werewolves: { title: "Les loups-garous gagnent !", reason: "Plus rien n’arrête la meute." },
    lovers: { title: "Les amoureux gagnent !", reason: "Leur amour a survécu à tout le village." },
    angel: { title: "L’ange gagne !", reason: "Partir si tôt, c’était son plan depuis le début." },
    "pied-piper": {
      title: "Le joueur de flûte gagne !",
      reason: "Tout le village danse au son de sa flûte.",
    },
    "white-werewolf": {
      title: "Le loup-garou blanc gagne !",
      reason: "Il ne reste plus personne, pas même la meute.",
    },
    "prejudiced-manipulator": {
      title: "L’abominable sectaire gagne !",
      reason: "Tout l’autre groupe a disparu.",
    },
    nobody: { title: "Personne ne gagne", reason: "Il n’y a plus âme qui vive au village." },
  },
  night: (turn) => `Nuit ${turn}`,
  day: (turn) => `Jour ${turn}`,
  players: "Joueurs",
  stranger: "Quelqu’un",
  cast: "Les rôles en jeu",
  copies: (count) => `×${count}`,
  was: (name, role) => `${name} était ${roles[role].identity}.`,
  is: (name, role) => `${name} est ${roles[role].identity}.`,
  obituary: (name, cause, role) => `${death(name, cause)}. C’était ${roles[role].identity}.`,

  myRole: "Mon rôle",
  yourCard: "Ton rôle secret",
  holdToPeek: "Appuie pour regarder",
  pack: (names) => names.length ? `Ta meute : ${list(names)}.` : "Tu chasses en solitaire.",
  healingPotion: (left) => left ? "Potion de vie : prête." : "Potion de vie : utilisée.",
  poison: (left) => left ? "Poison : prêt." : "Poison : utilisé.",

  dead: "Fan\u00ADtôme",
  youAreDead: "Te voilà fantôme",
  deadHint: "Pas un mot aux vivants !",
  deadMayStillWin: "Reste hanter le village. Si ton camp gagne, toi aussi.",
  watching: "Tu regardes la partie",
  watchingHint: "Tu auras une carte à la prochaine.",
  youWon: "Tu as gagné",
  youLost: "Perdu pour cette fois",

  tally: "Votes",
  votes: (count) => `${count} voix`,
  voters: (names) => list(names),
  channels: {
    day: "Chat du village",
    wolves: "Chat de la meute",
    lovers: "Chat des amoureux",
    dead: "Chat des fantômes",
  },
};
