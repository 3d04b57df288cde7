import { type Shape, sparkle } from "../../../ui/shapes.ts";
import { backdrop, shoulders, wolfHead } from "./figure.ts";

export const whiteWerewolf: Shape[] = [
  backdrop("ink"),
  ["sky", sparkle(13, 42, 5) + sparkle(87, 40, 4) + sparkle(50, 14, 7)],
  shoulders("slate"),
  ["mist", "M33 74h34l-4 15-5-3-8 13-8-13-5 3z"],
  ...wolfHead("cream", "mist", "red"),
];
