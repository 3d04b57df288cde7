import { disc, type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop } from "./figure.ts";

export const ghost: Shape[] = [
  backdrop("slate"),
  ["mist", sparkle(17, 38, 5) + sparkle(83, 32, 4)],
  ["cream", "M26 84V46a24 24 0 0 1 48 0v38l-8-7-8 8-8-8-8 8-8-8z"],
  ["ink", disc(41, 47, 3.5) + disc(59, 47, 3.5) + disc(50, 60, 4)],
  ["gold", "M36 14a14 4 0 1 0 28 0 14 4 0 1 0-28 0", 2.4],
];
