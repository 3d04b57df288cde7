import { disc, type Paint, type Shape } from "../../../ui/Picture.tsx";

// The parts that portraits share. A portrait is cropped to a circle, so its corners stay empty.

export const backdrop = (paint: Paint): Shape => [paint, "M0 0h100v100H0z"];

export const shoulders = (paint: Paint): Shape => [paint, "M14 100q2-30 36-30t36 30z"];

export const head = (skin: Paint): Shape => [
  skin,
  "M32 40h36v14a18 19 0 0 1-12 18v5q-6 6-12 0v-5a18 19 0 0 1-12-18z" +
  disc(31, 54, 4) + disc(69, 54, 4),
];

export const eyes: Shape = ["ink", disc(42, 52, 2.2) + disc(58, 52, 2.2)];

export const cheeks: Shape = ["red", disc(38, 59, 2.6) + disc(62, 59, 2.6)];

export const smile: Shape = ["ink", "M45 62q5 5 10 0", 1.8];
