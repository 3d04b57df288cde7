import { type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop, eyes, head, shoulders, smile } from "./figure.ts";

export const guard: Shape[] = [
  backdrop("violet"),
  ["wood", "M17 40v50", 3],
  ["cream", "M17 24l5 13-5 6-5-6z"],
  shoulders("slate"),
  head("umber"),
  ["mist", "M30 43q0-24 20-27 20 3 20 27l7 4H23z"],
  ["gold", "M30 39h40v5H30zm18-24h4v38h-4z"],
  eyes,
  smile,
  ["cream", "M30 72l20-5 20 5q1 22-20 29-21-7-20-29z"],
  ["teal", "M34 75l16-4 16 4q0 16-16 22-16-6-16-22z"],
  ["gold", sparkle(50, 83, 9)],
];
