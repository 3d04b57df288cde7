import { list } from "../../../../messages/en/grammar.ts";

/** The ending as a story, and the ghosts' guesses. */
export const story = {
  winners: (names: string[]) => `Well played, ${list(names)}!`,
  over: "Game over",
  cancelled: { title: "The game was called off", reason: "Nobody wins." },
  begin: "Tell the story",
  again: "Tell the story again",
  skip: "Skip to all roles",
  next: "Next",
  progress: (page: number, pages: number) => `The story · ${page} of ${pages}`,
  history: "The whole story",
  noHistory: "Nothing has happened yet.",

  pickSuspects: "Tap your suspects",
  allRight: "Spot on!",
  rightAbout: (wolves: string[]) =>
    wolves.length ? `Right about ${list(wolves)}.` : "None of them was a wolf.",
  guess: {
    invitation: "Who are the wolves? Tap your suspects. Everyone sees your guess at the end.",
    save: "Save my guess",
    saved: "Guess saved",
    title: "The ghosts’ guesses",
    made: (ghost: string, names: string[]) => `${ghost} suspected ${list(names) || "nobody"}.`,
  },
};
