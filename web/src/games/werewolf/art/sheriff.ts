import { disc, type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop } from "./figure.ts";

export const sheriff: Shape[] = [
  backdrop("pine"),
  ["gold", "M50 15l11 21 23 4-16 17 3 23-21-10-21 10 3-23-16-17 23-4z"],
  ["gold", disc(50, 15, 5) + disc(84, 40, 5) + disc(71, 80, 5) + disc(29, 80, 5) + disc(16, 40, 5)],
  ["wood", disc(50, 51, 12), 2.6],
  ["cream", sparkle(50, 51, 8)],
];
