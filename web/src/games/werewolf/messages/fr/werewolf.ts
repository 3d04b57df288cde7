import type { Cause } from "../../../../protocol.gen.ts";
import type { werewolf as english } from "../en/werewolf.ts";
import { list } from "../../../../messages/fr/grammar.ts";
import { roles, tables } from "./roles/index.ts";

function death(name: string, cause: Cause | null): string {
  return (tables.deaths[cause ?? "secret"] ?? tables.deaths.secret)(name);
}

export const werewolf: typeof english = {
  death,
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
