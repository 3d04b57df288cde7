import { plural } from "../../../../messages/en/grammar.ts";

/** Each reason must stay true when several players tie. */
export const awards = {
  title: "Awards",
  awarded: (award: string, name: string) => `${award}: ${name}.`,
  each: {
    oracle: {
      title: "Wisest ghost",
      why: (points: number) =>
        plural(points, {
          one: "Scored # point from the grave",
          other: "Scored # points from the grave",
        }),
    },
    detective: {
      title: "Best detective",
      why: (bets: number) =>
        plural(bets, { one: "Won # bet at night", other: "Won # bets at night" }),
    },
    liar: { title: "Toughest wolf", why: (_: number): string => "No wolf lived longer" },
    wronged: {
      title: "Most wronged",
      why: (votes: number) =>
        plural(votes, { one: "Not a wolf, yet got # vote", other: "Not a wolf, yet got # votes" }),
    },
    "sharp-eye": {
      title: "Sharpest eye",
      why: (votes: number) =>
        plural(votes, { one: "Cast # vote against a wolf", other: "Cast # votes against wolves" }),
    },
    lucky: {
      title: "Luckiest",
      why: (times: number) =>
        plural(times, { one: "Survived # attack", other: "Survived # attacks" }),
    },
    "first-out": { title: "Gone too soon", why: (_: number): string => "Nobody died sooner" },
    survivor: {
      title: "Hard to kill",
      why: (votes: number) =>
        plural(votes, { one: "Got # vote, and lived", other: "Got # votes, and lived" }),
    },
    unsuspected: {
      title: "Above suspicion",
      why: (_: number): string => "Never got a vote against them",
    },
  },
};
