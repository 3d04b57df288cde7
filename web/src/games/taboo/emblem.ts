import { disc, type Shape, sparkle } from "../../ui/shapes.ts";

/** A speech bubble whose mouth is zipped shut. */
export const emblem: Shape[] = [
  ["teal", "M0 0h100v100H0z"],
  ["gold", sparkle(17, 27, 5) + sparkle(78, 80, 6) + sparkle(62, 11, 4)],
  ["cream", "M36 21h28q21 0 21 21v8q0 21-21 21H48L27 86l4-15q-16-3-16-21v-8q0-21 21-21z"],
  ["ink", disc(38, 39, 3.6) + disc(62, 39, 3.6)],
  ["ink", "M32 31l9-3m18 0l9 3", 2],
  ["wine", "M31 56h36M36 52v8m7-8v8m7-8v8m7-8v8", 2.6],
  ["red", disc(68, 56, 4.5) + "M66 58h5l4 14h-9z"],
];
