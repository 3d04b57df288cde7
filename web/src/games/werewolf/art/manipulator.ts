import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, eyes, head, shoulders } from "./figure.ts";

export const manipulator: Shape[] = [
  backdrop("gold"),
  ["teal", "M50 0h50v100H50z"],
  shoulders("wine"),
  head("sand"),
  ["ink", "M30 52q-4-28 20-28t20 28l-6-13-14 6-14-6zM46 69h8l-4 11z"],
  eyes,
  ["ink", "M37 46l8 3m10-2l8-3M50 60q-8 5-13-1m13 1q8 5 13-1M47 65h6", 1.8],
  ["wood", "M10 44l16 4m64-4l-16 4", 2.6],
  ["ink", "M12 45l2 27m10-25l-2 25m66-27l-2 27M76 47l2 25", 0.8],
  ["teal", disc(18, 65, 4.5) + "M18 66l8 15H10z"],
  ["gold", disc(82, 65, 4.5) + "M82 66l8 15H74z"],
];
