import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, head, shoulders } from "./figure.ts";

export const idiot: Shape[] = [
  backdrop("sky"),
  shoulders("violet"),
  ["gold", "M32 73h36l4 14-12-5-10 12-10-12-12 5z"],
  head("sand"),
  ["red", "M32 42q-3-14-17-6 6-26 35-5v11z"],
  ["violet", "M68 42q3-14 17-6-6-26-35-5v11z"],
  ["leaf", "M40 40q-1-20 10-28 11 8 10 28z"],
  ["gold", disc(15, 39, 4) + disc(85, 39, 4) + disc(50, 11, 4) + "M31 38h38v6H31z"],
  ["cream", disc(42, 52, 5) + disc(58, 52, 5)],
  ["ink", disc(43, 51, 2.4) + disc(59, 51, 2.4) + "M41 61h18q-2 8-9 8t-9-8z"],
  ["red", "M49 65h7v5q-3.5 5-7 0z"],
];
