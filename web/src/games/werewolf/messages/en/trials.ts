import { list, plural } from "../../../../messages/en/grammar.ts";

/** Nominations, speeches and the vote among the accused. */
export const trials = {
  setting: {
    label: "Trials",
    hint:
      "Two nominations accuse somebody. They get to speak, and you vote only among the accused.",
  },
  advice: (isOneEnough: boolean): string =>
    isOneEnough
      ? "One nomination is enough to put somebody on trial."
      : "Two nominations put somebody on trial. You can nominate once a day.",
  soFar: (names: string[]) => `Accused: ${list(names)}.`,
  endTheDay: "End the day",
  nominate: "Nominate",
  whom: "Who do you nominate?",
  confirm: (name: string) => `Nominate ${name}`,
  nominated: (by: string, name: string) => `${by} nominates ${name}.`,
  accused: "Accused",
  speech: {
    accusation: (speaker: string, accused: string) => `${speaker} accuses ${accused}`,
    defence: (speaker: string, _: string) => `${speaker} speaks in defence`,
    "last-words": (speaker: string, _: string) => `Last words from ${speaker}`,
  },
  yours: {
    accusation: (accused: string) => `Why ${accused}?`,
    defence: (_: string): string => "Defend yourself",
    "last-words": (_: string): string => "Your last words",
  },
  speakUp: "You have the floor. Everybody is listening.",
  listen: "Let them finish.",
  finished: "I have finished",
  voteHint: "The leader is out only with more votes than “Spare”.",
  spare: "Spare",
  spared: "You voted to spare them",
  votesToSpare: (votes: number) =>
    plural(votes, { one: "# vote for “Spare”", other: "# votes for “Spare”" }),
  candidacy: {
    title: "Who wants to be sheriff?",
    hint: "If nobody steps forward, everybody stands.",
    yes: "I do",
    no: "Not me",
    stands: "Stands",
  },
  lastVote: {
    hint: "You have one last vote. Use it now, or keep it.",
    keep: "Keep my vote",
    kept: "You keep your vote",
  },
};
