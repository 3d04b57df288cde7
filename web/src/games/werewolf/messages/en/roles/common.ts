import { list } from "../../../../../messages/en/grammar.ts";
import { shell } from "../../../../../messages/en/shell.ts";
import type { Phase } from "../../../../../protocol.gen.ts";
import type { Words } from "../../roleTables.ts";
import { anyone } from "./phrases.ts";

/** What the tables need besides the roles' entries: votes, the sheriff and general options. */
export const common = {
  calls: {
    elect: {
      title: "Elect a sheriff",
      say: "The village needs a sheriff. Who will stand? On three, point at your choice.",
    },
    vote: {
      title: "The village votes",
      say: "Talk it over. Then, on three, point at the one you want out.",
    },
    "run-off": { title: "The second round", say: "Vote again, for one of those who are tied." },
    settle: { title: "The sheriff decides", say: "Sheriff, the tie is yours to break. Who goes?" },
    delegate: {
      title: "A new sheriff",
      say: "Sheriff, with your last words, who gets your badge?",
    },
    wake: { title: "Daybreak", say: "Everyone, wake up." },
  },
  choices: {
    delegate: {
      title: "Pass on your badge",
      hint: "With your last words, name the next sheriff.",
      confirm: (names) => `Make ${list(names)} sheriff`,
      waiting: (names) => `${list(names)} is naming a new sheriff`,
    },
    settle: {
      title: "Break the tie",
      hint: "As sheriff, you decide which of the tied players goes.",
      confirm: (names) => `Vote out ${list(names)}`,
      waiting: (names) => `${list(names)} is breaking the tie`,
    },
  },
  owed: { delegate: "The sheriff names a successor." },
  plays: {
    settle: ({ names }) => `The sheriff picks ${anyone(names)}.`,
    delegate: ({ names }) => `The sheriff’s badge goes to ${anyone(names)}.`,
  },
  clues: {
    siblings: ({ names }) => `Your family: ${list(names)}.`,
    "new-role": (facts) => `You took a card and became ${facts.identity}.`,
    turned: () => "You have become a wolf.",
    powerless: () => "You have lost your power.",
  },
  deaths: {
    secret: (name) => `${name} died in the night`,
    vote: (name) => `${name} was voted out`,
    sheriff: (name) => `${name} was voted out when the sheriff broke the tie`,
    left: (name) => `${name} left the village`,
    turned: null,
  },
  verdicts: {
    elected: ({ names }) => `${list(names)} is elected sheriff.`,
    condemned: ({ names }) => `The village points at ${list(names)}.`,
    "sheriff-settles": ({ names }) => `${list(names)} are tied. The sheriff decides.`,
    "run-off": ({ names }) => `${list(names)} are tied. The village votes again.`,
    nobody: () => "The vote picks nobody.",
  },
  ties: {
    "run-off": "A tie leads to a second round.",
    lot: "Another tie is settled by lot.",
    nobody: "After another tie, nobody goes.",
    sheriff: "The sheriff breaks a tie.",
  },
  marks: { sheriff: "Sheriff", powerless: "Powerless", "cant-vote": "No vote" },
  victories: {
    villagers: { title: "The village wins!", reason: "The last werewolf is dead." },
    nobody: { title: "Nobody wins", reason: "Not a soul is left in the village." },
  },
  topics: { game: "The game", sheriff: "Sheriff" },
  villageCalls: { elect: "Everyone elects a sheriff" },
  options: {
    hideCast: { label: "Secret cast", hint: "Players are not told which roles are in play." },
    revealOnDeath: { label: "Reveal the dead", hint: "A dead player’s card is turned over." },
    skipIdleCalls: { label: "Skip idle roles", hint: "A role with nothing to do is not woken." },
    votesMayBeSkipped: { label: "Votes may be skipped", hint: "A day may end with no ballot." },
    voteSeconds: { label: "Time to vote", describe: shell.duration },
    hasSheriff: { label: "Elect a sheriff", hint: "A dying sheriff passes the badge on." },
    electionTurn: { label: "Turn of the election" },
    electionPhase: {
      label: "Time of the election",
      describe: (phase: Phase): string => phase === "night" ? "Before the night" : "By day",
    },
    sheriffVotesTwice: { label: "The sheriff’s vote counts twice" },
    sheriffSettlesTies: { label: "The sheriff settles ties", hint: "If off, there is a run-off." },
  },
} satisfies Words;
