import { list } from "../../../../messages/en/grammar.ts";

/** Each line is spoken in a few seconds. `tests/introduction.test.ts` checks that it fits. */
export const introduction = {
  setting: { label: "Introduction", hint: "Explains the game in 45 seconds before it begins." },
  progress: (slide: number, slides: number) => `How to play · ${slide} of ${slides}`,
  skip: "Skip the introduction",
  cardComesNext: "You get your card after this.",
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
  roleNames: (names: string[]) =>
    `${list(names)}. Your card says what you can do, and how you win.`,
  roleCount: (count: number) =>
    `There are ${count} special roles. Your card says what you can do, and how you win.`,
  secretRoles:
    "The roles in this game are a secret. Your card says what you can do, and how you win.",
  onlyVillagers:
    "Everyone else is a villager. They have no powers, only their wits and their votes.",
  night:
    "The wolves pick a victim. Everyone taps the card on their phone, reads a secret question and taps a name.",
  nightOnACall:
    "The wolves pick a victim. Everyone reads a secret question on their phone and taps a name.",
  bets: "If you have no power, you place bets, such as who is a wolf. They are scored at the end.",
  betsAndHunch:
    "If you have no power, your question is a bet, such as who is a wolf. Last, everyone names a suspect.",
  day: "You learn who died, talk it over, and vote someone out.",
  win: "The village wins once all wolves are dead. The wolves win once everyone else is.",
  winAtParity:
    "The village wins once all wolves are dead. The wolves win once they are half the village.",
};
