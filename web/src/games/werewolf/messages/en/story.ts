import { list } from "../../../../messages/en/grammar.ts";

/** The ending as a story, and the ghosts' guesses. */
export const story = {
  winners: (names: string[]) => `Well played, ${list(names)}!`,
  over: "Game over",
  cancelled: { title: "The game was called off", reason: "Nobody wins." },
  decided: "They are at least as many as the others, and nothing could stop them any more.",
  skipToTheEnd: "Skip to the end",
  begin: "Tell the story",
  again: "Tell the story again",
  skip: "Skip to all roles",
  next: "Next",
  progress: (page: number, pages: number) => `The story · ${page} of ${pages}`,
  history: "The whole story",
  noHistory: "Nothing has happened yet.",

  allRight: "Spot on!",
  rightAbout: (wolves: string[]) =>
    wolves.length ? `Right about ${list(wolves)}.` : "None of them was a wolf.",
  guess: {
    title: "The ghosts’ guesses",
    tasks: { vote: "Who goes out?", wolves: "Who is a wolf?" },
    task: "Your guesses",
    voteHint: "Tap who you think will be voted out. You learn your score at the end.",
    invitation: "Tap the players who you think are wolves. You learn how you did at the end.",
    nobody: "Nobody",
    nobodyPicked: "You say that nobody goes out",
    score: (ghost: string, points: string, right: number, made: number) =>
      `${ghost}: ${points}.${made ? ` Predicted ${right} of ${made} votes.` : ""}`,
    made: (ghost: string, names: string[]) => `${ghost} suspected ${list(names) || "nobody"}.`,
  },
};
