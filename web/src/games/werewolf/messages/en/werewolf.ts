import { list } from "../../../../messages/en/grammar.ts";

/** What Werewolf says with a game master and without one. */
export const werewolf = {
  night: (turn: number) => `Night ${turn}`,
  day: (turn: number) => `Day ${turn}`,
  when: (time: string, step: string) => `${time} · ${step}`,
  stranger: "Someone",
  cast: "The cast",
  copies: (count: number) => `×${count}`,
  quoted: (name: string) => `“${name}”`,
  labelled: (label: string, text: string) => `${label}: ${text}`,
  was: (name: string, identity: string) => `${name} was ${identity}.`,
  is: (name: string, identity: string) => `${name} is ${identity}.`,
  obituary: (name: string, identity: string, died: (who: string) => string) =>
    died(`${name}, ${identity},`) + ".",

  myRole: "My role",
  yourCard: "Your secret role",
  ally: (name: string, isAlive: boolean) => isAlive ? name : `${name} (dead)`,
  pack: (names: string[]) => names.length ? `Your pack: ${list(names)}.` : "You hunt alone.",

  dead: "Dead",
  group: (group: number) => `Group ${group}`,
  winner: "Winner",
  youAreDead: "You are dead",
  deadHint: "Not a word to the living!",
  deadMayStillWin: "Stay and haunt the village. The dead can win too: your card says how.",
  watching: "You are watching",
  watchingHint: "You will get a role in the next game.",
  youWon: "You won",
  youLost: "You lost this time",

  inPlay: {
    title: "Still in play",
    count: (role: string, count: number) => count > 1 ? `${role} ×${count}` : role,
    hint: "A role counts as gone once its card has been turned over.",
  },
  ownMarks: {
    title: (name: string) => `What do you think of ${name}?`,
    hint: "Only you see your marks.",
    yours: "Your mark",
    safe: "Safe",
    remove: "Remove my mark",
    invitation: "Tap somebody to mark them, just for yourself.",
  },

  deal: {
    when: "The deal",
    title: "Look at your card",
    hint: "Keep it to yourself. You can look again at any time.",
    confirm: "I know my role",
    waiting: "Waiting for the others",
    progress: (done: number, all: number) => `Cards seen: ${done} of ${all}.`,
  },

  news: {
    label: "News",
    dawn: "Morning",
    vote: "The votes are in",
    shot: "A shot rings out",
    departure: "A player has left",
    other: "News from the village",
    whyQuiet: "Perhaps somebody was saved, or the wolves picked nobody.",
    youDied: "You are out of the game, but your side can still win.",
    next: "Continue",
  },

  channels: {
    day: "Village chat",
    wolves: "Pack chat",
    lovers: "Lovers’ chat",
    dead: "Ghost chat",
  },

  onSide: { villagers: "on the village’s side", werewolves: "on the wolves’ side" },
  alone: "Alone",
  sides: { villagers: "The village", werewolves: "The wolves" },
  dated: (turn: number, clue: string) => `Night ${turn}: ${clue}`,

  electionTied: (names: string[]) =>
    `${list(names)} are tied for sheriff. The village votes again.`,
  lotDrawn: (name: string) => `The election is tied again, so ${name} is picked at random.`,
  wolvesChose: (wolves: string[], prey: string) => `${list(wolves)} wanted to attack ${prey}.`,
  contaminated: (name: string) => `The knight’s rusty sword wounds ${name}, who will die at dusk.`,
  turned: (name: string) => `${name} joins the wolves.`,
  disarmed: (names: string[]) => `These players have lost their power: ${list(names)}.`,

  tv: {
    deal: "Look at your cards",
    night: "The village sleeps",
    nightHint: "Whatever happens now happens in secret.",
    day: "The village is awake",
    dayHint: "Listen to the game master.",
    voted: (done: number, all: number) => `Voted: ${done} of ${all}`,
  },
};
