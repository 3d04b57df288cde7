import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, smallFace } from "./figure.ts";

export const twoSisters: Shape[] = [
  backdrop("violet"),
  ["teal", "M8 100q2-36 25-36t22 36z"],
  ["red", "M45 100q0-36 22-36t25 36z"],
  ["gold", disc(33, 47, 17) + disc(17, 61, 5) + disc(16, 69, 4.5) + disc(17, 76, 4)],
  ["gold", disc(67, 47, 17) + disc(83, 61, 5) + disc(84, 69, 4.5) + disc(83, 76, 4)],
  ...smallFace("sand", 33, 52),
  ...smallFace("sand", 67, 52),
  [
    "gold",
    "M19 49q2-13 14-13t14 13q-10-2-14-7-4 5-14 7zm34 0q2-13 14-13t14 13q-10-2-14-7-4 5-14 7z",
  ],
  ["teal", "M28 31l-9-3 3 11 11-16 3 11z"],
  ["red", "M72 31l9-3-3 11-11-16-3 11z"],
  ["cream", "M50 90q-13-8-8-14 4-3 8 2 4-5 8-2 5 6-8 14z"],
];
