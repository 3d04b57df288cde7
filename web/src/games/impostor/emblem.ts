import { disc, type Shape, sparkle } from "../../ui/shapes.ts";

/** Joke glasses with a false nose and moustache. */
export const emblem: Shape[] = [
  ["gold", "M0 0h100v100H0z"],
  ["cream", sparkle(20, 76, 5) + sparkle(80, 20, 5)],
  ["ink", disc(33, 43, 15) + disc(67, 43, 15)],
  ["cream", disc(33, 43, 11) + disc(67, 43, 11)],
  ["ink", disc(38, 44, 4) + disc(72, 44, 4)],
  ["ink", "M46 41h8M21 24l20-3m18 3l20-6", 4],
  [
    "ink",
    "M50 64q-12-4-17 5q-4 6-11 2q3 13 16 10q9-2 12-8q3 6 12 8q13 3 16-10q-7 4-11-2q-5-9-17-5z",
  ],
  ["red", "M50 44q4 0 8 16q2 9-8 9t-8-9q4-16 8-16z"],
];
