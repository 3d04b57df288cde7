import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, shoulders } from "./figure.ts";

export const dogWolf: Shape[] = [
  backdrop("sky"),
  ["wine", "M50 0h50v100H50z"],
  shoulders("umber"),
  ["slate", "M50 70q34 0 36 30H50z"],
  ["red", "M31 76q19 14 38 0", 6],
  ["gold", disc(50, 89, 5)],
  ["umber", "M50 29q-24 0-24 25 0 20 24 27z"],
  ["slate", "M50 29h7l18-16 1 30 8 12-7 1 5 10-14 3-18 12z"],
  ["wood", "M38 30q-20-4-24 26 2 10 10 6 8-12 14-32z"],
  ["ink", "M71 23l-9 10 9 6z"],
  ["cream", "M46 48h8l3 10q9 4 7 11-4 9-14 10-10-1-14-10-2-7 7-11z"],
  ["gold", "M68 44l-13 6q10 6 13-6z"],
  ["ink", disc(39, 48, 3) + disc(61, 49, 1.9) + "M44 59h12q0 6-6 7-6-1-6-7z"],
  ["red", "M43 70h7v8q-4 4-7 0z"],
  ["ink", "M69 42l-14 7M41 68q9 5 18 0", 2.2],
];
