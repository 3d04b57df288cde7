import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, head, shoulders } from "./figure.ts";

export const hunter: Shape[] = [
  backdrop("gold"),
  ["leaf", "M12 36l9 18h-4l9 20H-2l9-20H3z"],
  ["cream", "M70 82l14-38", 2.4],
  ["ink", "M88 33l1 14-10-4z"],
  shoulders("pine"),
  ["wood", "M70 76L36 102", 7],
  head("sand"),
  ["wood", "M32 54q5 7 18 4 13 3 18-4 2 22-18 29-20-7-18-29z"],
  ["cream", "M46 66q4 2 8 0", 1.8],
  ["umber", disc(50, 57, 3)],
  ["red", "M58 33q2-20 18-22 2 16-14 25z"],
  ["pine", "M32 37l6-17q12 4 22-1l8 18 10 2q-4 6-28 5-24 1-28-5z"],
  ["ink", "M34 32h32l2 5H32z" + disc(42, 51, 2.2)],
  ["ink", "M54 51q4-2 8 0", 2],
];
