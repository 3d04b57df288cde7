import type { Bet } from "../../../../protocol.gen.ts";
import { list, plural, sections } from "../../../../messages/en/grammar.ts";
import { actingDuringHunt } from "../roleEntry.ts";
import { roles } from "./roles/index.ts";

const mentions = (names: string[], count: number) =>
  plural(count, { one: "named once", other: "named # times" }) + (names.length > 1 ? " each" : "");

/** The night in a game without a game master. */
export const night = {
  // What a neighbour can see. It is the same for every role.
  titles: {
    only: "Your question",
    oneOf: (number: number, all: number) => `Question ${number} of ${all}`,
    hunch: "Who do you suspect?",
    results: "The night is ending",
  },
  hints: { burial: "Everyone has a secret question on their screen." },
  strip: {
    open: "Tap here to read your question",
    openNews: "Tap here to read your news",
    first: "Everyone gets a secret question, so no role stands out. " +
      "Keep your screen hidden: each answer opens this card again.",
    usual: "Keep your screen hidden: each answer opens this card again.",
    news: "Don’t let anyone see it.",
    hunch: "Tap a name. That opens your secret news, too. " +
      "At dawn you all hear who was suspected most, but not by whom.",
    untimed: "If somebody has gone, the host can skip this step.",
    label: "For your eyes only",
  },
  eyes: {
    close: "Close your eyes",
    tools: "To reach the host’s tools in the dark, keep a finger on the screen.",
    headphones: "Using a screen reader? This night needs headphones.",
    noNarrator: "Waiting for the narrator",
    untilBack: "The night goes on once a device has its sound on again.",
    bringBack:
      "Enable the sound on the TV, or let this phone narrate in the host’s tools. You can also carry on without a narrator.",
    startsAgain: "The call starts again afterwards.",
    length: (first: string, second: string) =>
      `The first night takes ${first}, and the second ${second} at most.`,
    unknownLength: "How long a night takes depends on the roles that are dealt.",
  },
  beats: sections({
    "Cards": "The thief and the actor choose a spare card.",
    "Sides": "The dog-wolf chooses a side.",
    "Pairs": "On Cupid’s night, he chooses the lovers while the seer and the fox act.",
    "The hunt": `The wolves choose a victim, while ${list(actingDuringHunt(roles))} act. ` +
      "On other nights, so do the seer and the fox.",
    "After the hunt": "A wolf with a second power uses it.",
    "Potions": "The witch heals or poisons, and the piper charms.",
    "Results": "Everyone reads what they found out. If the village’s hunch is on, everyone " +
      "also names a suspect, and in the morning you hear who was named most.",
  }),
  tiles: "Choices",
  nobody: "Nobody",
  next: "Next",
  done: "Done",
  back: "Previous question",

  // What is under the cover.
  options: {
    yourself: "yourself",
    only: (names: string[]) => `You can pick ${names.join(" or ")}.`,
    anyBut: (names: string[]) => names.length ? `Pick anyone but ${list(names)}.` : "Pick anyone.",
    anyoneElse: "Pick anyone else.",
    orNobody: "To say no, pick Nobody.",
    onlyNobody: "Tonight you can only pick Nobody.",
  },
  packRule: "Most picks win. Ties are broken at random.",
  mark: (wolf: string, prey: string) => `${wolf} picked ${prey}.`,
  noMarks: "Your pack has not picked yet.",
  answer: (name: string) => `Your answer: ${name}.`,
  answerTo: (number: number, name: string) => `Answer ${number}: ${name}.`,
  problems: {
    here: "This answer won’t count.",
    elsewhere: (number: number) => `Answer ${number} won’t count.`,
    reasons: {
      "not-allowed": "You can’t pick that one.",
      "targets-required": "You can’t pick Nobody.",
      "repeated-target": "Pick different players.",
      "both-potions-on-one": "You can’t heal and poison the same player.",
    },
  },
  bets: {
    questions: {
      wolf: "Bet: who is a wolf?",
      attacked: "Bet: who is attacked tonight?",
      innocent: "Bet: who is surely innocent?",
      power: "Bet: who has a special role?",
      plain: "Bet: who is a plain villager?",
    } satisfies Record<Exclude<Bet, "neighbour">, string>,
    neighbour: (name: string) => `Bet: does ${name} have a special role?`,
    detail: "Your bet harms nobody. At the end you see who bet best.",
    anyone: "Pick a name, or Nobody for none of them.",
    anyoneElse: "Pick anyone but yourself, or Nobody for none.",
    yesOrNo: "Pick A for yes, or B for no. A wolf counts as no.",
  },
  news: {
    title: "Your news tonight",
    kept: "Your role card keeps what you need to remember.",
    advice: "There is no secret for you tonight. Keep a straight face.",
    sayings: [
      "A tip: watch who is quick to accuse.",
      "A tip: listen to those who say little.",
      "A tip: remember who voted for whom.",
    ],
  },

  hunch: {
    setting: {
      label: "The village’s hunch",
      hint: "From the second night, everyone names a suspect. At dawn you hear who was named most.",
    },
    most: (names: string[], count: number) =>
      `The village suspects ${list(names)} most (${mentions(names, count)}).`,
    next: (names: string[], count: number) =>
      `After that: ${list(names)} (${mentions(names, count)}).`,
    split: "The village has no clear suspect.",
    nobody: "The village suspects nobody yet.",
  },
  scores: {
    title: "The night’s bets",
    score: (name: string, right: number, made: number) => `${name}: ${right} of ${made} right`,
    mine: (right: number, made: number) => `Your bets at night: ${right} of ${made} right.`,
  },
};
