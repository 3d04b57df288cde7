import { disc, type Shape } from "../../../ui/Picture.tsx";
import { backdrop, shoulders } from "./figure.ts";

export const werewolf: Shape[] = [
  backdrop("wine"),
  ["gold", disc(50, 44, 35)],
  shoulders("ink"),
  ["mist", "M36 76h28l-3 12-4-3-7 13-7-13-4 3z"],
  ["slate", "M25 13l18 17h14l18-17 1 30 8 12-7 1 5 10-14 3-18 14-18-14-14-3 5-10-7-1 8-12z"],
  ["ink", "M29 23l9 10-9 6zm42 0l-9 10 9 6z"],
  ["mist", "M46 47h8l3 11 17 4-11 9-13 12-13-12-11-9 17-4z"],
  ["gold", "M32 44l13 6q-10 6-13-6zm36 0l-13 6q10 6 13-6z"],
  ["ink", disc(39, 49, 1.9) + disc(61, 49, 1.9)],
  ["ink", "M31 42l14 7m24-7l-14 7", 2.4],
  ["ink", "M44 59h12q0 6-6 7-6-1-6-7zM37 67q13 6 26 0-4 11-13 11t-13-11z"],
  ["cream", "M40 68l5 1.5-2 6zm20 0l-5 1.5 2 6z"],
];
