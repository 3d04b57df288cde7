import { disc, type Paint, type Shape } from "../../../ui/shapes.ts";

// The parts that portraits share. A portrait is cropped to a circle, so its corners stay empty.

export const backdrop = (paint: Paint): Shape => [paint, "M0 0h100v100H0z"];

export const shoulders = (paint: Paint): Shape => [paint, "M14 100q2-30 36-30t36 30z"];

export const head = (skin: Paint): Shape => [
  skin,
  "M68 40H32v14a18 19 0 0 0 12 18v5q6 6 12 0v-5a18 19 0 0 0 12-18z" +
  disc(31, 54, 4) + disc(69, 54, 4),
];

export const eyes: Shape = ["ink", disc(42, 52, 2.2) + disc(58, 52, 2.2)];

export const cheeks: Shape = ["red", disc(38, 59, 2.6) + disc(62, 59, 2.6)];

export const smile: Shape = ["ink", "M45 62q5 5 10 0", 1.8];

export const happyFace: Shape[] = [eyes, cheeks, smile];

export const shutEyes: Shape = ["ink", "M38 52q4 4 8 0m8 0q4 4 8 0", 1.8];

/** A smaller head around a point, for portraits of more than one. */
export const smallFace = (skin: Paint, x: number, y: number): Shape[] => [
  [skin, disc(x, y, 13)],
  ["ink", disc(x - 5, y + 1, 1.8) + disc(x + 5, y + 1, 1.8)],
  ["red", disc(x - 8, y + 5, 2) + disc(x + 8, y + 5, 2)],
  ["ink", `M${x - 3} ${y + 7}q3 3 6 0`, 1.6],
];

export const wolfHead = (fur: Paint, muzzle: Paint, iris: Paint): Shape[] => [
  [fur, "M25 13l18 17h14l18-17 1 30 8 12-7 1 5 10-14 3-18 14-18-14-14-3 5-10-7-1 8-12z"],
  ["ink", "M29 23l9 10-9 6zm42 0l-9 10 9 6z"],
  [muzzle, "M46 47h8l3 11 17 4-11 9-13 12-13-12-11-9 17-4z"],
  [iris, "M32 44l13 6q-10 6-13-6zm36 0l-13 6q10 6 13-6z"],
  ["ink", disc(39, 49, 1.9) + disc(61, 49, 1.9)],
  ["ink", "M31 42l14 7m24-7l-14 7", 2.4],
  ["ink", "M44 59h12q0 6-6 7-6-1-6-7zM37 67q13 6 26 0-4 11-13 11t-13-11z"],
  ["cream", "M40 68l5 1.5-2 6zm20 0l-5 1.5 2 6z"],
];
