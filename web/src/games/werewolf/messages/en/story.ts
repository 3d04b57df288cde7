import { list } from "../../../../messages/en/grammar.ts";

/** The ending as a story, the ghosts' guesses and the rules about who may know what. */
export const story = {
  winners: (names: string[]) => `Well played, ${list(names)}!`,
  begin: "Tell the story",
  again: "Tell the story again",
  skip: "Skip to all roles",
  back: "Back",
  next: "Next",
  progress: (page: number, pages: number) => `The story · ${page} of ${pages}`,
  hunted: (wolves: string[], prey: string) => `${list(wolves)} went after ${prey}.`,

  pickSuspects: "Tap your suspects",
  allRight: "Spot on!",
  rightAbout: (wolves: string[]) =>
    wolves.length ? `Right about ${list(wolves)}.` : "Not a wolf in sight.",

  tied: "Tied",
  lastCall: "Last words! The vote is about to open.",
  sameRoom: "No chat for the wolves: typing would give them away.",
  onACall: "The wolves get a private chat.",
};
