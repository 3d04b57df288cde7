import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, eyes, head, shoulders } from "./figure.ts";

export const wildChild: Shape[] = [
  backdrop("leaf"),
  shoulders("sand"),
  ["gold", "M26 77l10-5 40 28H14z"],
  ["wood", disc(30, 85, 3) + disc(43, 92, 3.5) + disc(31, 95, 2)],
  [
    "wood",
    "M28 70l-13-4 8-8-12-9 12-4-7-14 14 1 1-16 12 9 9-14 6 14 14-7-1 15 14 0-7 13 11 5-12 8 7 9-13 2z",
  ],
  head("sand"),
  ["wood", "M30 36h40v13l-8-7-5 5-6-6-7 6-5-5-9 7z"],
  ["pine", "M58 36q0-14 15-14 0 14-15 14z"],
  eyes,
  ["red", "M35 57l6 1m-5 3l5 1m24-5l-6 1m5 3l-5 1", 1.6],
  ["ink", "M43 62h14q-1 7-7 7t-7-7z"],
  ["cream", "M45 62h4l-2 4zm6 0h4l-2 4z"],
];
