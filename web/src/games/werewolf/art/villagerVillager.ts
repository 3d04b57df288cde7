import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, happyFace, head, shoulders } from "./figure.ts";

export const villagerVillager: Shape[] = [
  backdrop("gold"),
  ["cream", disc(50, 46, 33)],
  ["cream", "M50 5v4M22 16l3 3m53-3l-3 3M7 46h6m74 0h6M11 29l5 2m73-2l-5 2M35 8l2 4m28-4l-2 4", 3],
  shoulders("leaf"),
  ["ink", disc(50, 38, 23) + disc(30, 46, 9) + disc(70, 46, 9)],
  head("umber"),
  ["ink", disc(38, 37, 8) + disc(50, 35, 8) + disc(62, 37, 8)],
  ...happyFace,
  ["cream", "M36 82h13v18H36zm15 0h13v18H51z"],
  ["teal", disc(42.5, 88, 3) + disc(57.5, 88, 3) + "M38 98q4.5-12 9 0zm15 0q4.5-12 9 0z"],
];
