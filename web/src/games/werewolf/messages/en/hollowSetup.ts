import type { Call, Options, Phase, RoleFacts } from "../../../../protocol.gen.ts";
import { list, plural } from "../../../../messages/en/grammar.ts";
import { shell } from "../../../../messages/en/shell.ts";

interface OptionText {
  label: string;
  hint?: string;
  /** Puts a value into words, where the bare number would not do. */
  describe?: (value: never) => string;
}

const interval = (nights: number) =>
  nights ? plural(nights, { one: "Every night", other: "Every # nights" }) : "First night only";

const options: Record<keyof Options, OptionText> = {
  hideCast: { label: "Secret cast", hint: "Players are not told which roles are in play." },
  revealOnDeath: { label: "Reveal the dead", hint: "A dead player’s card is turned over." },
  skipIdleCalls: { label: "Skip idle roles", hint: "A role with nothing to do is not woken." },
  votesMayBeSkipped: { label: "Votes may be skipped", hint: "A day may end with no ballot." },
  voteSeconds: { label: "Time to vote", describe: shell.duration },
  hasSheriff: { label: "Elect a sheriff", hint: "A dying sheriff passes the badge on." },
  electionTurn: { label: "Turn of the election" },
  electionPhase: {
    label: "Time of the election",
    describe: (phase: Phase) => phase === "night" ? "Before the night" : "By day",
  },
  sheriffVotesTwice: { label: "The sheriff’s vote counts twice" },
  sheriffSettlesTies: { label: "The sheriff settles ties", hint: "If off, there is a run-off." },
  wolvesMayEatWolves: { label: "Wolves may eat a wolf", hint: "Unless only one is alive." },
  bigBadWolfMourns: {
    label: "The big bad wolf mourns",
    hint: "No second victim once a wolf has died.",
  },
  whiteWerewolfInterval: { label: "The white werewolf wakes", describe: interval },
  seerIsTalkative: {
    label: "Talkative seer",
    hint: "The village hears what was seen, but not of whom.",
  },
  seerSeesRoles: { label: "The seer sees roles", hint: "If off, only the side." },
  loversSeeRoles: { label: "The lovers learn each other’s roles" },
  cupidWinsWithLovers: {
    label: "Cupid wins with the lovers",
    hint: "Cupid then cannot be one of them.",
  },
  witchSeesVictims: { label: "The witch is shown the victims" },
  guardCoversLittleGirl: { label: "The guard can protect the little girl" },
  guardMayRepeat: { label: "The guard may repeat", hint: "The same player, two nights running." },
  ancientLives: { label: "The ancient’s lives against wolves" },
  ancientTakesRevenge: {
    label: "The ancient takes revenge",
    hint: "A village that kills the ancient loses its powers.",
  },
  idiotDiesWithAncient: { label: "The idiot dies with the ancient", hint: "Only once revealed." },
  sistersInterval: { label: "The sisters meet", describe: interval },
  brothersInterval: { label: "The brothers meet", describe: interval },
  foxLosesPowerOnMiss: { label: "A miss ends the fox’s power", hint: "A miss finds no wolf." },
  bearGrowlsAtTamer: { label: "The bear growls at an infected tamer" },
  judgeRequests: { label: "Extra votes for the judge" },
  thiefMustTakeWolf: { label: "The thief must take a wolf", hint: "If every spare card is one." },
  thiefCards: { label: "Spare cards for the thief" },
  revealThiefCard: { label: "Announce the thief’s new card" },
  revealWildChildTurning: { label: "Announce that the wild child has turned" },
  revealDogWolfSide: { label: "Announce the dog-wolf’s side" },
  dogWolfSideIsRandom: { label: "Draw the dog-wolf’s side by lot" },
  charmsPerNight: { label: "Players charmed each night" },
  piperPowerlessAsWolf: { label: "Infection stops the piper", hint: "No charms, and no solo win." },
  revealCharmed: { label: "Announce who is charmed" },
  ravenPenalty: { label: "Votes that the raven’s mark adds" },
  actorPowerlessAsWolf: { label: "Becoming a wolf stops the actor" },
  manipulatorPowerlessAsWolf: { label: "Infection stops the manipulator" },
};

const kinds: Record<RoleFacts["kind"], string> = {
  werewolf: "The pack",
  villager: "The village",
  ambiguous: "Those who may change sides",
  lonely: "Those who win alone",
};

const topics: Partial<Record<string, string>> = {
  game: "The game",
  sheriff: "Sheriff",
  werewolves: "All the werewolves",
  lovers: "The lovers",
  charmed: "The charmed",
};

const villageCalls: Partial<Record<Call, string>> = {
  "elect": "Everyone elects a sheriff",
  "angel-vote": "Everyone votes, if there is an angel",
};

/** Preparing a game of Millers Hollow, and its rule book. */
export const hollowSetup = {
  chooseCast: "Choose the cast",
  castings: {
    suggested: { label: "Suggested", hint: "A cast that suits the number of players." },
    custom: { label: "Hand-picked", hint: "Plain villagers fill the seats that you leave." },
    random: { label: "Random", hint: "The roles are drawn by lot when the game starts." },
  },
  kinds,
  more: (role: string) => `More: ${role}`,
  fewer: (role: string) => `Fewer: ${role}`,
  bestFrom: (players: number) => `Best with ${players} players or more.`,
  clearCast: "Clear the cast",
  castIsSecret: "The cast is a secret.",
  castIsSound: (players: number, villagers: number) =>
    villagers === 0 ? `Ready for ${players} players.` : plural(villagers, {
      one: `Ready for ${players} players, with # plain villager.`,
      other: `Ready for ${players} players, with # plain villagers.`,
    }),
  spareCard: (number: number) => `Spare card ${number}`,
  noCard: "None",
  spareCardsNeeded: (roles: string[]) => `Spare cards to set aside: ${list(roles)}.`,
  groups: "The two groups",
  group: (number: number) => `Group ${number}`,
  groupsHint: "Tap a player to move them to the other group.",

  options,
  topics,
  on: "On",
  off: "Off",
  otherRoles: "Rules for other roles",
  resetRules: "Go back to the usual rules",
  changedRules: "Changed from the usual rules",
  usualRules: "Every rule is as usual.",

  howToPlay: [
    {
      title: "The village has a secret",
      text: "Everyone gets a secret role. A few are werewolves, who know each other. " +
        "The village wins when no wolf is left, and the wolves win when only wolves are. " +
        "The lovers and a few lone roles have their own ways to win.",
    },
    {
      title: "By night",
      text: "The village sleeps. The roles wake in turn to use their powers, " +
        "and the wolves choose a victim.",
    },
    {
      title: "By day",
      text: "The village learns who died, argues, and votes someone out. " +
        "One death can bring another, and the dead say nothing.",
    },
  ],
  reference: "Roles and rules",
  nightOrder: "Who wakes when",
  nightOrderHint: "Only roles in play are called, and some only on certain nights.",
  villageCalls,
  optionDefaults: "The usual rules",
};
