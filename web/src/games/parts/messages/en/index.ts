import { plural } from "../../../../messages/en/grammar.ts";
import { refusals } from "./refusals.ts";

/** The words of the parts that serve any game. */
export const messages = {
  parts: {
    players: "Players",
    noLimit: "No limit",
    pick: "Pick a player",
    holdToPeek: "Tap the card to look. Tap again to hide it.",
    lastCall: "Finish up! The vote starts in a moment.",
    tally: "Votes",
    votes: (count: number) => plural(count, { one: "# vote", other: "# votes" }),

    ballot: {
      confirm: (name: string) => `Vote for ${name}`,
      cast: (name: string) => `You voted for ${name}`,
      abstain: "Abstain",
      abstained: "You abstained",
      mayChange: "You can change your vote until everyone has voted.",
    },
  },
  refusals,
};
