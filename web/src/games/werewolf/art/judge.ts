import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, eyes, head, shoulders } from "./figure.ts";

export const judge: Shape[] = [
  backdrop("wine"),
  shoulders("ink"),
  ["mist", disc(28, 50, 7) + disc(72, 50, 7) + disc(27, 70, 7) + disc(73, 70, 7)],
  head("umber"),
  ["cream", disc(30, 41, 8) + disc(70, 41, 8) + disc(26, 60, 7) + disc(74, 60, 7)],
  ["cream", "M30 43q0-21 20-21t20 21q-20-6-40 0zM47 77h6l4 16h-6l-1-9-1 9h-6z"],
  ["gold", disc(42, 52, 5.5) + disc(58, 52, 5.5), 1.8],
  eyes,
  ["ink", "M44 65q2-2 4 0t4 0 4 0", 1.8],
  ["umber", "M70 82l-8 16", 4],
  ["gold", "M64 71l19 9-5 10-19-9z"],
];
