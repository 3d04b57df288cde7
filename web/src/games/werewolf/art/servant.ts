import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, happyFace, head, shoulders } from "./figure.ts";

export const servant: Shape[] = [
  backdrop("umber"),
  shoulders("ink"),
  ["cream", "M36 100V86l-5-12 6-2 5 12h16l5-12 6 2-5 12v14z"],
  ["wood", disc(50, 50, 22)],
  head("sand"),
  ["wood", "M30 49q2-16 20-16t20 16q-14-2-20-8-6 6-20 8z"],
  [
    "cream",
    disc(50, 31, 14) + disc(31, 40, 6) + disc(38, 33, 8) + disc(62, 33, 8) + disc(69, 40, 6),
  ],
  ["teal", "M33 37q17-12 34 0", 3],
  ...happyFace,
  ["gold", "M82 46q9 13 0 15-9-2 0-15z"],
  ["cream", "M79 62h6v16h-6z"],
  ["gold", "M74 79h16", 3.6],
];
