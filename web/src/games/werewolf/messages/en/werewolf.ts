import type { Cause, Role } from "../../../../protocol.gen.ts";
import { list, plural } from "../../../../messages/en/grammar.ts";
import { roles, tables } from "./roles/index.ts";

function death(name: string, cause: Cause | null): string {
  return (tables.deaths[cause ?? "secret"] ?? tables.deaths.secret)(name);
}

/** What every variant of Werewolf says. */
export const werewolf = {
  death,
  night: (turn: number) => `Night ${turn}`,
  day: (turn: number) => `Day ${turn}`,
  players: "Players",
  stranger: "Someone",
  cast: "The cast",
  copies: (count: number) => `×${count}`,
  was: (name: string, role: Role) => `${name} was ${roles[role].identity}.`,
  is: (name: string, role: Role) => `${name} is ${roles[role].identity}.`,
  obituary: (name: string, cause: Cause | null, role: Role) =>
    death(`${name}, ${roles[role].identity},`, cause) + ".",

  myRole: "My role",
  yourCard: "Your secret role",
  holdToPeek: "Hold or tap to peek",
  pack: (names: string[]) => names.length ? `Your pack: ${list(names)}.` : "You hunt alone.",

  dead: "Dead",
  youAreDead: "You are dead",
  deadHint: "Not a word to the living!",
  deadMayStillWin: "Stay and haunt the village. If your side wins, so do you.",
  watching: "You are watching",
  watchingHint: "You will be dealt into the next game.",
  youWon: "You won",
  youLost: "You lost this time",

  tally: "Votes",
  votes: (count: number) => plural(count, { one: "# vote", other: "# votes" }),
  voters: (names: string[]) => list(names),
  channels: {
    day: "Village chat",
    wolves: "Pack chat",
    lovers: "Lovers’ chat",
    dead: "Ghost chat",
  },
};
