export const introduction = {
  setting: { label: "Introduction", hint: "Explains the game and its roles to those who are new." },
  progress: (page: number, pages: number) => `How to play · ${page} of ${pages}`,
  skip: "Skip the introduction",
  open: "Show the introduction",
  back: "Back",
  next: "Next",
  toMyCard: "See my card",
  skipForEveryone: "Skip for everyone",
  titles: {
    story: "Welcome to the village",
    wolves: "The wolves",
    roles: "Who else is here",
    night: "At night",
    day: "By day",
    winning: "Who wins",
  },
  story: "Werewolves are hiding in your village. A secret card says what you are.",
  wolves: (count: number): string =>
    count === 1
      ? "One of you is a werewolf."
      : `${count} of you are werewolves. They know each other.`,
  secretWolves: "The number of werewolves is a secret.",
  secretRoles:
    "The roles in this game are a secret. Your card says what you can do, and how you win.",
  calledNight:
    "Everyone closes their eyes. When your role is called, open them and answer on your phone.",
  calledNightOnACall:
    "The roles are called one at a time. When yours is called, answer on your screen.",
  night:
    "The wolves pick a victim. Everyone taps the card on their phone, reads a secret question and taps a name.",
  nightOnACall:
    "The wolves pick a victim. Everyone reads a secret question on their screen and taps a name.",
  bets: "If you have no power, you place bets, such as who is a wolf. They are scored at the end.",
  betsAndHunch:
    "If you have no power, your question is a bet, such as who is a wolf. On some nights, everyone also names a suspect.",
  day: "You learn who died, talk it over, and vote someone out.",
  win: "The village wins once all wolves are dead. The wolves win once everyone else is.",
  winAtParity:
    "The village wins once all wolves are dead. The wolves win once they are half the village.",
};
