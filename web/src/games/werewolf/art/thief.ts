import { disc, type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop, head, shoulders } from "./figure.ts";

export const thief: Shape[] = [
  backdrop("slate"),
  ["gold", disc(76, 30, 11)],
  shoulders("cream"),
  ["ink", "M27 77h46l6 6H21zm-9 12h64l3 6H15z"],
  head("sand"),
  ["ink", "M31 42q0-21 19-21t19 21zM30 46h40l10-4-3 8 4 7-11-4q-8 9-20 2-13 7-20-2z"],
  ["wine", "M30 36h40v7H30z"],
  ["cream", disc(42, 51, 3.5) + disc(58, 51, 3.5)],
  ["ink", disc(43.5, 51, 1.9) + disc(59.5, 51, 1.9)],
  ["ink", "M45 65q8 3 12-3", 1.8],
  ["red", "M58 74l16-4 6 22-16 4z"],
  ["gold", sparkle(69, 83, 6)],
];
