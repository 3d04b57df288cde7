import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, cheeks, head, shoulders, shutEyes } from "./figure.ts";

export const piedPiper: Shape[] = [
  backdrop("violet"),
  shoulders("gold"),
  ["red", "M50 70q34 0 36 30H50z"],
  head("sand"),
  ["cream", "M56 30q4-20 24-14-8 4-20 18z"],
  ["leaf", "M24 44l22-28q12 8 22 21l8 7z"],
  ["pine", "M24 44l4-6h41l7 6z"],
  shutEyes,
  cheeks,
  ["wood", "M51 65l34 11", 5],
  ["gold", "M83 72l10-2-5 14-7-5z"],
  ["sand", disc(65, 71, 3.4) + disc(73, 73.5, 3.4)],
  ["cream", disc(13, 60, 3.5) + disc(82, 58, 3.5)],
  ["cream", "M15.6 60V46l5 3m64 9V45l5 3", 1.8],
];
