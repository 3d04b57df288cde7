import { type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop, cheeks, head, shoulders, shutEyes, smile } from "./figure.ts";

export const angel: Shape[] = [
  backdrop("teal"),
  ["cream", "M36 80Q4 80 6 40q10 14 30 22zm28 0q32 0 30-40-10 14-30 22z"],
  ["mist", "M12 57l14 9m-10 2l10 4m62-15l-14 9m10 2l-10 4", 1.6],
  shoulders("sky"),
  ["ink", "M28 66V47q0-20 22-20t22 20v19q-22 8-44 0z"],
  head("umber"),
  ["ink", "M30 49q2-18 20-18t20 18q-14-2-20-9-6 7-20 9z"],
  ["gold", "M32 18a18 5 0 1 0 36 0 18 5 0 1 0-36 0", 3.6],
  shutEyes,
  cheeks,
  smile,
  ["gold", sparkle(50, 89, 7)],
];
