import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, shoulders, wolfHead } from "./figure.ts";

export const werewolf: Shape[] = [
  backdrop("wine"),
  ["gold", disc(50, 44, 35)],
  shoulders("ink"),
  ["mist", "M36 76h28l-3 12-4-3-7 13-7-13-4 3z"],
  ...wolfHead("slate", "mist", "gold"),
];
