import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, smallFace } from "./figure.ts";

export const bearTamer: Shape[] = [
  backdrop("sky"),
  ["wood", disc(42, 40, 26) + disc(22, 22, 9) + disc(60, 18, 9)],
  ["wood", "M6 100q0-42 34-42t36 42z"],
  ["umber", disc(22, 22, 4.5) + disc(60, 18, 4.5)],
  ["sand", disc(41, 48, 12)],
  ["ink", disc(31, 35, 2.6) + disc(52, 34, 2.6) + "M35 41h12q0 6-6 6t-6-6z" + disc(41, 53, 4)],
  ["gold", "M22 64q18 12 36 2", 4],
  ["red", "M48 100q1-22 21-22t21 22z"],
  ...smallFace("sand", 69, 68),
  ["wine", "M54 63l5-3-1-17h22l-1 17 5 3z"],
  ["gold", "M59 56h20v4H59z"],
];
