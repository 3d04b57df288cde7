import { type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop } from "./figure.ts";

export const actor: Shape[] = [
  backdrop("ink"),
  ["wine", "M0 0h50Q34 34 10 50l8 50H0zm100 0H50q16 34 40 50l-8 50h18z"],
  ["sky", "M46 40q20 8 38 4 2 36-23 41-21-9-15-45z"],
  ["ink", "M66 58q5-6 11 1zM54 75q9-14 18 2-9-5-18-2z"],
  ["gold", "M18 29q21 3 41-6 9 38-14 49-26-3-27-43z"],
  ["ink", "M25 44q5-10 11-2zm18-3q4-10 11-3zM30 53q12 2 22-4-1 14-9 15-9 0-13-11z"],
  ["cream", sparkle(30, 82, 5) + sparkle(68, 28, 4)],
];
