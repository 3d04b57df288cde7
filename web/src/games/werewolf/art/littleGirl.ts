import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, cheeks, head, shoulders } from "./figure.ts";

export const littleGirl: Shape[] = [
  backdrop("pine"),
  ["gold", "M7 41l6 3q-6 3-6-3zm9 3l6-3q0 6-6 3zm62-9l6 3q-6 3-6-3zm9 3l6-3q0 6-6 3z"],
  shoulders("red"),
  ["red", "M50 16q27 11 27 40 0 15-12 21H35q-12-6-12-21 0-29 27-40z"],
  ["wine", disc(50, 53, 23)],
  head("sand"),
  ["wood", "M30 50q0-19 20-19t20 19q-13-2-20-10-7 8-20 10z"],
  ["gold", "M50 80l-9-5v10l18-10v10z"],
  ["cream", disc(58, 52, 4.5)],
  ["ink", disc(59.5, 52, 2.5) + disc(51, 65, 2)],
  cheeks,
  ["ink", "M38 53q4-4 8 0", 1.8],
  ["wood", "M33 59l-2 7m38-7l2 7-1 7m-39-7l1 7", 5],
];
