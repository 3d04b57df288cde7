import { disc, type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop } from "./figure.ts";

export const symbols = {
  cardBack: [
    backdrop("ink"),
    ["gold", "M52 20a30 30 0 1 0 26 42 25 25 0 0 1-26-42z"],
    ["cream", sparkle(66, 38, 10) + sparkle(80, 50, 4) + sparkle(66, 19, 3)],
  ],
  ghost: [
    backdrop("slate"),
    ["mist", sparkle(17, 38, 5) + sparkle(83, 32, 4)],
    ["cream", "M26 84V46a24 24 0 0 1 48 0v38l-8-7-8 8-8-8-8 8-8-8z"],
    ["ink", disc(41, 47, 3.5) + disc(59, 47, 3.5) + disc(50, 60, 4)],
    ["gold", "M36 14a14 4 0 1 0 28 0 14 4 0 1 0-28 0", 2.4],
  ],
  sheriff: [
    backdrop("pine"),
    ["gold", "M50 15l11 21 23 4-16 17 3 23-21-10-21 10 3-23-16-17 23-4z"],
    [
      "gold",
      disc(50, 15, 5) + disc(84, 40, 5) + disc(71, 80, 5) + disc(29, 80, 5) + disc(16, 40, 5),
    ],
    ["wood", disc(50, 51, 12), 2.6],
    ["cream", sparkle(50, 51, 8)],
  ],
  sunrise: [
    backdrop("sky"),
    ["cream", "M50 22V12M29 29l-6-8m48 8l6-8M19 47l-9-3m71 3l9-3", 4],
    ["gold", disc(50, 56, 26)],
    ["ink", "M37 49q4-5 8 0m10 0q4-5 8 0M44 58q6 6 12 0", 2],
    ["red", disc(35, 56, 3) + disc(65, 56, 3)],
    ["leaf", "M0 66q30-4 60 8t40-6v32H0z"],
    ["pine", "M0 88q50-6 100-14v26H0z"],
  ],
} satisfies Record<string, Shape[]>;
