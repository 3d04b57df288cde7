import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop } from "./figure.ts";

export const sunrise: Shape[] = [
  backdrop("sky"),
  ["cream", "M50 22V12M29 29l-6-8m48 8l6-8M19 47l-9-3m71 3l9-3", 4],
  ["gold", disc(50, 56, 26)],
  ["ink", "M37 49q4-5 8 0m10 0q4-5 8 0M44 58q6 6 12 0", 2],
  ["red", disc(35, 56, 3) + disc(65, 56, 3)],
  ["leaf", "M0 66q30-4 60 8t40-6v32H0z"],
  ["pine", "M0 88q50-6 100-14v26H0z"],
];
