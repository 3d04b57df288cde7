import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, head, shoulders } from "./figure.ts";

export const ancient: Shape[] = [
  backdrop("pine"),
  ["umber", "M82 90V44q0-9-6-7", 4],
  shoulders("wood"),
  ["cream", disc(30, 45, 7) + disc(70, 45, 7)],
  head("sand"),
  ["sand", disc(50, 42, 18)],
  ["cream", "M31 55q6 6 19 3 13 3 19-3 5 27-19 45-24-18-19-45z"],
  ["mist", "M50 59q-10 0-14 9 10 1 14-5 4 6 14 5-4-9-14-9z"],
  ["umber", disc(50, 56, 3.5)],
  ["umber", "M43 33q7-3 14 0m-16 5q9-3 18 0", 1.4],
  ["cream", "M36 46l9-2m19 2l-9-2", 4.5],
  ["ink", "M39 52q3-3 6 0m10 0q3-3 6 0", 1.8],
];
