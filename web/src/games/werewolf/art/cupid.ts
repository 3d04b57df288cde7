import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, cheeks, head, shoulders, smile } from "./figure.ts";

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
