import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop } from "./figure.ts";

export const raven: Shape[] = [
  backdrop("mist"),
  ["cream", disc(50, 46, 34)],
  ["ink", "M14 100q2-26 14-42-8-20 2-29l-4-8 10 3 1-8 7 6q22-1 24 22l-4 22q14 14 12 34z"],
  ["slate", "M60 38q22 0 31 17-16-3-31 1z"],
  ["slate", "M30 72q0 14 10 24m2-26q0 12 8 22", 2.6],
  ["gold", disc(50, 40, 5.5)],
  ["ink", disc(51.5, 40, 2.6)],
  ["gold", "M68 54l22 5-4 18-22-5z"],
  ["wine", "M68 55l8 12 13-7", 1.6],
  ["red", disc(76, 67, 3.2)],
];
