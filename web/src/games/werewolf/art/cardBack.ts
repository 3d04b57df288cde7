import { type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop } from "./figure.ts";

export const cardBack: Shape[] = [
  backdrop("ink"),
  ["gold", "M52 20a30 30 0 1 0 26 42 25 25 0 0 1-26-42z"],
  ["cream", sparkle(66, 38, 10) + sparkle(80, 50, 4) + sparkle(66, 19, 3)],
];
