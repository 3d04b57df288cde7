import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, cheeks, eyes, head, shoulders } from "./figure.ts";

export const witch: Shape[] = [
  backdrop("teal"),
  ["red", "M30 40h40q10 10 6 20 6 10-4 18H28q-10-8-4-18-4-10 6-20z"],
  shoulders("ink"),
  head("sand"),
  ["ink", "M33 36Q42 6 58 6l14 12-12-2 7 20q16 1 19 7-36 7-72 0 3-6 19-7z"],
  ["violet", "M36 29h29l2 8H33z"],
  ["gold", "M46 29.5h8v7h-8z", 2],
  eyes,
  cheeks,
  ["ink", "M44 63q8 4 13-3", 1.8],
  ["cream", "M28 68h6v10h-6zm38 0h6v10h-6z" + disc(31, 82, 8) + disc(69, 82, 8)],
  ["red", "M25 81h12a6 6.5 0 1 1-12 0z"],
  ["leaf", "M63 81h12a6 6.5 0 1 1-12 0z"],
  ["sky", disc(82, 66, 2.5) + disc(87, 57, 1.8) + disc(15, 60, 2)],
];
