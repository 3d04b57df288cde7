import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, shoulders, wolfHead } from "./figure.ts";

export const vileFather: Shape[] = [
  backdrop("leaf"),
  shoulders("violet"),
  ["cream", "M30 66h40l-3 18-5-3-3 11-4-3-5 11-5-11-4 3-3-11-5 3z"],
  ...wolfHead("wood", "mist", "gold"),
  ["gold", "M38 34l-3-19 9 7 6-13 6 13 9-7-3 19z"],
  ["wine", disc(50, 27, 2.8)],
  ["cream", "M29 40l16 6m26-6l-16 6", 4],
];
