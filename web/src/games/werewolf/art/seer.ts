import { disc, type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop, head, shoulders } from "./figure.ts";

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
