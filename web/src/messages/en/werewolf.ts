import type { Cause, Role, Winner } from "../../protocol.gen.ts";
import { list, plural } from "./grammar.ts";

interface RoleText {
  name: string;
  /** As in "Ann was …". */
  identity: string;
  power: string;
  goal: string;
}

const VILLAGE_GOAL = "You win when the last werewolf is dead.";

const roles: Record<Role, RoleText> = {
  werewolf: {
    name: "Werewolf",
    identity: "a werewolf",
    power: "Picks a victim with the pack each night, and acts innocent by day.",
    goal: "You win when the wolves are as many as everyone else.",
  },
  seer: {
    name: "Seer",
    identity: "the seer",
    power: "Learns one player’s true role each night.",
    goal: VILLAGE_GOAL,
  },
  witch: {
    name: "Witch",
    identity: "the witch",
    power: "Has one potion to save the wolves’ victim, and one to poison anyone.",
    goal: VILLAGE_GOAL,
  },
  hunter: {
    name: "Hunter",
    identity: "the hunter",
    power: "On dying, fires one last shot and takes someone along.",
    goal: VILLAGE_GOAL,
  },
  villager: {
    name: "Villager",
    identity: "a villager",
    power: "Has no magic: only sharp eyes, a loud voice and a vote.",
    goal: VILLAGE_GOAL,
  },
};

const deaths: Record<Cause | "secret", (name: string) => string> = {
  secret: (name) => `${name} died in the night`,
  pack: (name) => `${name} was eaten by the wolves`,
  witch: (name) => `${name} was poisoned`,
  seer: (name) => `${name} did not survive the seer’s gaze`,
  hunter: (name) => `${name} was shot by the hunter`,
  vote: (name) => `${name} was voted out`,
  left: (name) => `${name} left the village`,
};

const victories: Record<Winner, { title: string; reason: string }> = {
  villagers: { title: "The village wins!", reason: "The last werewolf is dead." },
  werewolves: { title: "The werewolves win!", reason: "Too few are left to stand against them." },
};

/** What every variant of Werewolf says. */
export const werewolf = {
  roles,
  deaths,
  victories,
  night: (turn: number) => `Night ${turn}`,
  day: (turn: number) => `Day ${turn}`,
  players: "Players",
  stranger: "Someone",
  cast: "The cast",
  copies: (count: number) => `×${count}`,
  was: (name: string, role: Role) => `${name} was ${roles[role].identity}.`,
  is: (name: string, role: Role) => `${name} is ${roles[role].identity}.`,
  obituary: (name: string, cause: Cause | null, role: Role) =>
    deaths[cause ?? "secret"](`${name}, ${roles[role].identity},`) + ".",

  myRole: "My role",
  yourCard: "Your secret role",
  holdToPeek: "Hold or tap to peek",
  pack: (names: string[]) => names.length ? `Your pack: ${list(names)}.` : "You hunt alone.",
  healingPotion: (left: boolean): string =>
    left ? "Healing potion: ready." : "Healing potion: used.",
  poison: (left: boolean): string => left ? "Poison: ready." : "Poison: used.",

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
  channels: { day: "Village chat", wolves: "Pack chat", dead: "Ghost chat" },
};
