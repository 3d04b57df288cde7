import { list } from "../../../../messages/en/grammar.ts";

type About = (name: string) => string;

/** The show on the TV. A list holds several wordings of one line, which take turns. */
export const narrator = {
  deal: [
    "The cards are dealt. Look at yours, and show nobody.",
    "New cards, new suspects. Look at yours in secret.",
    "Somebody here is a wolf. Check your card, in case it is you.",
  ],
  nightfall: [
    "Night falls, and the village goes to sleep.",
    "The last lamp goes out. Something moves in the forest.",
    "The moon is up. Bolt your doors.",
    "Darkness settles on the village once more.",
  ],
  lookAtYourPhone: [
    "Look at your phone.",
    "Your phone has a question for you.",
    "Eyes on your own phone, please.",
  ],
  questionOnScreen: "Everybody has a question on their screen.",
  lookAtYourScreen: "Look at your screen.",
  dawn: ["The sun rises.", "A cock crows.", "The village wakes.", "Day breaks."],
  quietNight: [
    "Nobody died in the night.",
    "Everyone has survived the night.",
    "For once, there is nobody to mourn.",
  ],
  /** As with `death:`, `who` may be "Ann, the seer,", and the full stop is added. */
  diedAtNight: [
    (who) => `${who} died in the night`,
    (who) => `${who} will not wake`,
    (who) => `${who} is dead`,
  ] as About[],
  votedOut: [
    (who) => `${who} was voted out`,
    (who) => `${who} has to go`,
    (who) => `${who} loses the vote`,
  ] as About[],
  hunch: [
    (names) => `Most suspected: ${list(names)}.`,
    (names) => `Eyes turn to ${list(names)}.`,
    (names) => `Under suspicion: ${list(names)}.`,
  ] as ((names: string[]) => string)[],
  discuss: [
    "Talk it over. Who among you is a werewolf?",
    "Somebody here is lying. Find out who.",
    "Who has been too quiet, and who too loud?",
  ],
  vote: [
    "It is time to vote.",
    "Enough talk. Cast your votes.",
    "The sun is setting. Make your choice.",
  ],
  elect: [
    "It is time to elect a sheriff.",
    "The village needs a sheriff. Whom do you trust?",
    "Who shall wear the sheriff’s badge?",
  ],
  count: ["The votes are in.", "Let us count.", "Here are your votes."],
  callBacks: {
    lastVote: (dead: string, suspect: string) =>
      `The last vote that ${dead} ever cast was for ${suspect}.`,
    accusers: (names: string[], dead: string, role: string) =>
      `Remember: ${list(names)} voted out ${dead}, who was ${role}.`,
    stillHere: (name: string, votes: number) =>
      `${name} got ${votes} votes last time, and is still among us.`,
  },
  yourDeath: {
    night: "You did not survive the night.",
    pack: "The wolves came for you.",
    witch: "The witch has poisoned you.",
    vote: "The village has voted you out.",
    sheriff: "The sheriff has picked you.",
    hunter: "The hunter has shot you.",
    cupid: "You have died of a broken heart.",
    other: "You have died.",
  },
  skip: "Skip",
};
