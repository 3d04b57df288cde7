import { disc, type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop, cheeks, head, shoulders, smile, wolfHead } from "./figure.ts";

// These stand for the games on the home page. They are kept apart so that it loads no other art.

export const cupid: Shape[] = [
  backdrop("sky"),
  ["red", "M50 96Q6 68 8 36q3-22 24-21 12 1 18 11 6-10 18-11 21-1 24 21 2 32-42 60z"],
  shoulders("mist"),
  ["gold", disc(33, 43, 8) + disc(67, 43, 8)],
  head("sand"),
  ["gold", disc(39, 37, 8) + disc(50, 34, 9) + disc(61, 37, 8)],
  ["ink", disc(42, 52, 2.2)],
  ["ink", "M54 52q4-3 8 0", 1.8],
  cheeks,
  smile,
  ["wood", "M27 88l38-4", 2.6],
  ["gold", "M20 83l9 1 4 3.5-3 4-9 3 3-6z"],
  ["wine", "M79 82q-7 11-14 8-4-3 0-6-5-3-1-6 6-4 15 4z"],
];

export const seer: Shape[] = [
  backdrop("ink"),
  ["gold", sparkle(16, 38, 6) + sparkle(82, 30, 5) + sparkle(88, 56, 3) + sparkle(30, 16, 3)],
  shoulders("violet"),
  ["violet", "M50 13q27 12 27 45 0 14-10 20H33q-10-6-10-20 0-33 27-45z"],
  head("umber"),
  ["gold", "M30 48q2-20 20-22 18 2 20 22-12-2-20-9-8 7-20 9z"],
  ["cream", "M42 33q8-8 16 0-8 7-16 0z"],
  ["teal", disc(50, 32.6, 2.8)],
  ["gold", disc(30, 62, 3) + disc(70, 62, 3)],
  ["ink", "M38 52q4 4 8 0m8 0q4 4 8 0M47 63q3 2 6 0", 1.8],
  ["sky", disc(50, 85, 14)],
  ["cream", sparkle(47, 82, 7) + sparkle(56, 89, 3)],
  ["umber", "M28 100q-3-14 6-17 1 10 12 17zm44 0q3-14-6-17-1 10-12 17z"],
];

export const werewolf: Shape[] = [
  backdrop("wine"),
  ["gold", disc(50, 44, 35)],
  shoulders("ink"),
  ["mist", "M36 76h28l-3 12-4-3-7 13-7-13-4 3z"],
  ...wolfHead("slate", "mist", "gold"),
];
