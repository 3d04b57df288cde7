import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, shoulders } from "./figure.ts";

export const scapegoat: Shape[] = [
  backdrop("teal"),
  shoulders("mist"),
  ["gold", "M42 32Q38 8 18 20q14 0 15 16zm16 0q4-24 24-12-14 0-15 16z"],
  ["sand", "M35 38Q17 38 11 53q17 3 25-7zm30 0q18 0 24 15-17 3-25-7z"],
  ["wine", "M32 76q18 12 36 0", 5],
  ["cream", "M32 40q2-12 18-12t18 12q0 16-7 30-2 6-6 7l-5 16-5-16q-4-1-6-7-7-14-7-30z"],
  ["ink", disc(41, 50, 2.6) + disc(59, 50, 2.6)],
  ["ink", "M37 45l7-3m19 3l-7-3M45 72q5-4 10 0", 1.8],
  ["umber", "M45 62h10l-5 6z"],
  ["sky", "M61 54q6 8 0 9-6-1 0-9z"],
];
