import type { Cause, Role, Winner } from "../../../../protocol.gen.ts";
import { list, plural } from "../../../../messages/en/grammar.ts";
import { roles } from "./roles.ts";

type Deaths = Partial<Record<Cause | "secret", (name: string) => string>>;

/** The causes that kill. The others only put marks on players. */
const deaths = {
  secret: (name) => `${name} died in the night`,
  pack: (name) => `${name} was eaten by the wolves`,
  "big-bad-wolf": (name) => `${name} was eaten by the big bad wolf`,
  "white-werewolf": (name) => `${name} was eaten by the white werewolf`,
  witch: (name) => `${name} was poisoned`,
  hunter: (name) => `${name} was shot by the hunter`,
  vote: (name) => `${name} was voted out`,
  tie: (name) => `${name} took the blame for the tied vote`,
  sheriff: (name) => `${name} was voted out when the sheriff broke the tie`,
  cupid: (name) => `${name} died of a broken heart`,
  "rusty-sword-knight": (name) => `${name} died of a wound from the rusty sword`,
  ancient: (name) => `${name} died along with the ancient`,
  left: (name) => `${name} left the village`,
} satisfies Deaths;

function death(name: string, cause: Cause | null): string {
  const known: Deaths = deaths;
  return (known[cause ?? "secret"] ?? deaths.secret)(name);
}

const victories: Record<Winner, { title: string; reason: string }> = {
  villagers: { title: "The village wins!", reason: "The last werewolf is dead." },
  werewolves: { title: "The werewolves win!", reason: "Nobody can stop the pack now." },
  lovers: { title: "The lovers win!", reason: "They have outlived everyone else, together." },
  angel: { title: "The angel wins!", reason: "Leaving so soon was the plan all along." },
  "pied-piper": {
    title: "The pied piper wins!",
    reason: "Everyone left dances to the piper’s tune.",
  },
  "white-werewolf": {
    title: "The white werewolf wins!",
    reason: "Nobody else is left, not even the pack.",
  },
  "prejudiced-manipulator": {
    title: "The prejudiced manipulator wins!",
    reason: "The whole other group is gone.",
  },
  nobody: { title: "Nobody wins", reason: "Not a soul is left in the village." },
};

/** What every variant of Werewolf says. */
export const werewolf = {
  roles,
  deaths,
  death,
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
    death(`${name}, ${roles[role].identity},`, cause) + ".",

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
  channels: {
    day: "Village chat",
    wolves: "Pack chat",
    lovers: "Lovers’ chat",
    dead: "Ghost chat",
  },
};
