import { list } from "../../../../../messages/en/grammar.ts";
import { shell } from "../../../../../messages/en/shell.ts";
import type { Phase } from "../../../../../protocol.gen.ts";
import type { Words } from "../../roleTables.ts";
import { anyone } from "./phrases.ts";

/** What the tables need besides the roles' entries: votes, the sheriff and general options. */
export const common = {
  "call:elect": {
    title: "Elect a sheriff",
    say: "The village needs a sheriff. Who will stand? On three, point at your choice.",
  },
  "call:vote": {
    title: "The village votes",
    say: "Talk it over. Then, on three, point at the one you want out.",
  },
  "call:run-off": { title: "The second round", say: "Vote again, for one of those who are tied." },
  "call:settle": {
    title: "The sheriff decides",
    say: "Sheriff, the tie is yours to break. Who goes?",
  },
  "call:delegate": {
    title: "A new sheriff",
    say: "Sheriff, with your last words, who gets your badge?",
  },
  "call:wake": { title: "Daybreak", say: "Everyone, wake up." },
  "choice:delegate": {
    title: "Pass on your badge",
    hint: "With your last words, name the next sheriff.",
    confirm: (names) => `Make ${list(names)} sheriff`,
    waiting: (names) => `${list(names)} is naming a new sheriff`,
  },
  "choice:settle": {
    title: "Break the tie",
    hint: "As sheriff, you decide which of the tied players goes.",
    confirm: (names) => `Vote out ${list(names)}`,
    waiting: (names) => `${list(names)} is breaking the tie`,
  },
  "owed:delegate": "The sheriff names a successor.",
  "play:settle": ({ names }) => `The sheriff picks ${anyone(names)}.`,
  "play:delegate": ({ names }) => `The sheriff’s badge goes to ${anyone(names)}.`,
  "clue:siblings": ({ names }) => `Your family: ${list(names)}.`,
  "clue:new-role": (facts) => `You took a card and became ${facts.identity}.`,
  "clue:turned": () => "You have become a wolf.",
  "clue:powerless": () => "You have lost your power.",
  "death:secret": (name) => `${name} died in the night`,
  "death:vote": (name) => `${name} was voted out`,
  "death:sheriff": (name) => `${name} was voted out when the sheriff broke the tie`,
  "death:left": (name) => `${name} left the village`,
  "death:turned": null,
  "verdict:elected": ({ names }) => `${list(names)} is elected sheriff.`,
  "verdict:condemned": ({ names }) => `The village points at ${list(names)}.`,
  "verdict:sheriff-settles": ({ names }) => `${list(names)} are tied. The sheriff decides.`,
  "verdict:run-off": ({ names }) => `${list(names)} are tied. The village votes again.`,
  "verdict:nobody": () => "The vote picks nobody.",
  "tie:run-off": "A tie leads to a second round.",
  "tie:lot": "Another tie is settled by lot.",
  "tie:nobody": "After another tie, nobody goes.",
  "tie:sheriff": "The sheriff breaks a tie.",
  "mark:sheriff": "Sheriff",
  "mark:powerless": "Powerless",
  "mark:cant-vote": "No vote",
  "victory:villagers": { title: "The village wins!", reason: "The last werewolf is dead." },
  "victory:nobody": { title: "Nobody wins", reason: "Not a soul is left in the village." },
  "topic:game": "The game",
  "topic:sheriff": "Sheriff",
  "villageCall:elect": "Everyone elects a sheriff",
  "option:hideCast": {
    label: "Secret cast",
    hint: "Players are not told which roles are in play.",
  },
  "option:revealOnDeath": {
    label: "Reveal the dead",
    hint: "A dead player’s card is turned over.",
  },
  "option:skipIdleCalls": {
    label: "Skip idle roles",
    hint: "A role with nothing to do is not woken.",
  },
  "option:votesMayBeSkipped": {
    label: "Votes may be skipped",
    hint: "A day may end with no ballot.",
  },
  "option:voteSeconds": { label: "Time to vote", describe: shell.duration },
  "option:hasSheriff": { label: "Elect a sheriff", hint: "A dying sheriff passes the badge on." },
  "option:electionTurn": { label: "Turn of the election" },
  "option:electionPhase": {
    label: "Time of the election",
    describe: (phase: Phase): string => phase === "night" ? "Before the night" : "By day",
  },
  "option:sheriffVotesTwice": { label: "The sheriff’s vote counts twice" },
  "option:sheriffSettlesTies": {
    label: "The sheriff settles ties",
    hint: "If off, there is a run-off.",
  },
} satisfies Words;
