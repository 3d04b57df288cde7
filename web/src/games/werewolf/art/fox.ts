import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, shoulders } from "./figure.ts";

export const fox: Shape[] = [
  backdrop("pine"),
  ["umber", "M70 96q26-8 22-40-18 8-22 40z"],
  ["cream", "M92 56q-10 5-15 17l7-3 2 6 6-5z"],
  shoulders("red"),
  ["cream", "M36 74h28q-2 18-14 26-12-8-14-26z"],
  ["cream", "M16 54l34-14 34 14Q72 72 50 80 28 72 16 54z"],
  ["red", "M22 14q15 4 21 17h14q6-13 21-17l-1 28 7 12q-25-2-30 20h-8q-5-22-30-20l7-12z"],
  ["ink", "M27 22l10 10-9 6zm46 0L63 32l9 6z"],
  ["ink", disc(50, 74, 4.5)],
  ["ink", "M34 49q5-5 10 2m22-2q-5-5-10 2", 2.6],
];
