import type {
  Call,
  Cause,
  Clue,
  Role,
  Rumour,
  Side,
  VoteResult,
} from "../../../../protocol.gen.ts";
import { list } from "../../../../messages/en/grammar.ts";
import { werewolf } from "./werewolf.ts";

/** What a sentence may be about. Each sentence reads only the facts that its topic has. */
export interface Facts {
  actors: string[];
  names: string[];
  role: Role | null;
  side: Side | null;
}

type Sentence = (facts: Facts) => string;

const identity = ({ role, side }: Facts) => {
  if (role) return werewolf.roles[role].identity;
  return side === "werewolves" ? "on the wolves’ side" : "on the village’s side";
};
const camp = ({ side }: Facts) => side === "werewolves" ? "the wolves" : "the village";
const anyone = (names: string[]) => list(names) || "nobody";
const scent: Sentence = ({ names, side }) =>
  `There is ${side === "werewolves" ? "a" : "no"} wolf among ${list(names)}.`;

const clues: Record<Clue["topic"], Sentence> = {
  vision: (facts) => `${list(facts.names)} is ${identity(facts)}.`,
  scent,
  paired: ({ names }) => `You made ${list(names)} fall in love.`,
  lover: (facts) =>
    `You are in love with ${list(facts.names)}${facts.role ? `, ${identity(facts)}` : ""}. ` +
    "If one of you dies, so does the other.",
  siblings: ({ names }) => `Your family: ${list(names)}.`,
  model: ({ names }) => `Your model is ${list(names)}.`,
  pack: ({ names }) => `The pack: ${list(names)}.`,
  charmed: ({ names }) => `Charmed by the piper: ${list(names)}.`,
  "new-role": (facts) => `You took a card and became ${identity(facts)}.`,
  side: (facts) => `You sided with ${camp(facts)}.`,
  turned: () => "You have become a wolf.",
  powerless: () => "You have lost your power.",
  peek: ({ names }) => `You peeked. There is a wolf among ${list(names)}.`,
  spy: ({ names }) => `The pack caught ${list(names)} peeking: that is the little girl.`,
  prey: ({ names }) => `The pack went for ${list(names)}.`,
};

const rumours: Record<Rumour["topic"], Sentence> = {
  growl: () => "The bear growls!",
  vision: (facts) => `The seer saw someone who is ${identity(facts)}.`,
  "thief-card": (facts) => `The thief has become ${identity(facts)}.`,
  "dog-wolf-side": (facts) => `The dog-wolf has sided with ${camp(facts)}.`,
  "wild-child": () => "The wild child has run off to join the wolves.",
  charmed: ({ names }) => `The piper has charmed ${list(names)}.`,
  revenge: () => "The village has killed its ancient. Every villager’s power is gone.",
};

const verdicts: Record<VoteResult, Sentence> = {
  elected: ({ names }) => `${list(names)} is elected sheriff.`,
  condemned: ({ names }) => `The village points at ${list(names)}.`,
  scapegoat: ({ names }) => `The vote is tied between ${list(names)}.`,
  "sheriff-settles": ({ names }) => `${list(names)} are tied. The sheriff decides.`,
  "run-off": ({ names }) => `${list(names)} are tied. The village votes again.`,
  nobody: () => "The vote picks nobody.",
};

const meeting: Sentence = ({ actors }) => `${list(actors)} recognised each other.`;
const cardTaken: Sentence = (facts) =>
  `${list(facts.actors)} ${facts.role ? `became ${identity(facts)}` : "took no card"}.`;

/** The plays that are neither votes nor potions. */
const plays: Partial<Record<Call, Sentence>> = {
  settle: ({ names }) => `The sheriff picks ${anyone(names)}.`,
  delegate: ({ names }) => `The sheriff’s badge goes to ${anyone(names)}.`,
  shoot: ({ actors, names }) => `${list(actors)} takes aim at ${anyone(names)}.`,
  ban: ({ names }) => `The scapegoat bans ${anyone(names)} from tomorrow’s vote.`,
  bury: () => "The village buries its dead.",
  steal: cardTaken,
  act: cardTaken,
  "choose-side": (facts) => `${list(facts.actors)} sided with ${camp(facts)}.`,
  pair: ({ names }) => `Cupid’s arrows struck ${anyone(names)}.`,
  look: (facts) =>
    facts.names.length ? `The seer saw that ${clues.vision(facts)}` : "The seer looked at nobody.",
  sniff: (facts) => facts.side ? `The fox sniffed. ${scent(facts)}` : "The fox stayed in his den.",
  "meet-lovers": meeting,
  "meet-sisters": meeting,
  "meet-brothers": meeting,
  "meet-charmed": ({ actors }) => `The charmed woke: ${list(actors)}.`,
  "choose-sign": () => "The judge chose his sign.",
  "choose-model": ({ names }) => `The wild child took ${anyone(names)} as a model.`,
  mark: ({ names }) => `The raven marked ${anyone(names)}.`,
  protect: ({ names }) => `The guard protected ${anyone(names)}.`,
  hunt: ({ names }) => `The wolves attacked ${anyone(names)}.`,
  "white-hunt": ({ names }) => `The white werewolf attacked ${anyone(names)}.`,
  charm: ({ names }) => `The piper charmed ${anyone(names)}.`,
  "big-bad-hunt": ({ names }) => `The big bad wolf attacked ${anyone(names)}.`,
};

const rescues: Partial<Record<Role, (name: string) => string>> = {
  guard: (name) => `The guard’s protection saves ${name}.`,
  witch: (name) => `The witch’s potion saves ${name}.`,
  ancient: (name) => `${name}, the ancient, loses a life and survives.`,
};

/** What Millers Hollow says, whoever runs the game. */
export const hollow = {
  clues,
  rumours,
  verdicts,
  plays,
  rescues,
  sides: { villagers: "The village", werewolves: "The wolves" } satisfies Record<Side, string>,
  dated: (turn: number, clue: string) => `Night ${turn}: ${clue}`,

  dawn: "The sun rises, and the village wakes.",
  quietNight: "Nobody died in the night.",
  death: (name: string, cause: Cause | null) => `${werewolf.death(name, cause)}.`,
  pardoned: (name: string) => `${name} is the idiot, and is spared, but may never vote again.`,
  healed: (name: string) => `The witch gave ${name} the healing potion.`,
  poisoned: (name: string) => `The witch poisoned ${name}.`,
  noPotion: "The witch used no potion.",
  infected: (name: string) => `The vile father tried to infect ${name}.`,
  resisted: (name: string) => `${name} resists the infection, and is bitten instead.`,
  servantTook: (name: string) => `The devoted servant took the role of ${name}.`,
  judgeAsked: "The judge asked for another vote.",
  electionTied: (names: string[]) =>
    `${list(names)} are tied for sheriff. The village votes again.`,
  lotDrawn: (name: string) => `The election is tied again, and the lot falls on ${name}.`,
  wolfChose: (wolf: string, prey: string) => `${wolf} wanted to attack ${prey}.`,
  girlPeeked: (girl: string, names: string[]) => `${girl} peeked, and glimpsed ${list(names)}.`,
  girlSeen: "The pack noticed her.",
  turned: (name: string) => `${name} joins the wolves.`,
  disarmed: (names: string[]) => `Powerless from now on: ${list(names)}.`,

  sheriff: "Sheriff",
  banned: "No vote",
  group: (group: number) => `Group ${group}`,
  winner: "Winner",
  news: "News",
  story: "The whole story",
  noStory: "Nothing has happened yet.",
  over: "Game over",
  cancelled: { title: "The game was called off", reason: "Nobody wins." },
};
