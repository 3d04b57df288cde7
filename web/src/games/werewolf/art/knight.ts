import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, shoulders } from "./figure.ts";

export const knight: Shape[] = [
  backdrop("sky"),
  shoulders("wine"),
  ["red", "M46 26Q42 4 62 9q10 3 12 13-14-7-20 4z"],
  ["slate", "M29 44q0-22 21-22t21 22v24l-21 10-21-10z"],
  ["mist", "M27 42l23-5 23 5v19L50 73 27 61z"],
  ["ink", "M34 48h32", 5],
  ["ink", "M42 57v5m8-5v8m8-8v5", 2.2],
  ["cream", disc(43, 48, 1.7) + disc(57, 48, 1.7)],
  ["umber", "M78 76V58l3-2-3-3V36l5-9 5 9v8l-3 2 3 3v27z"],
  ["wine", disc(83, 40, 2) + disc(84, 63, 2.5) + disc(81, 69, 1.5)],
  ["gold", "M73 76h19m-9 0v10", 4],
];
