import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, cheeks, eyes, head, shoulders, smile } from "./figure.ts";

export const villager: Shape[] = [
  backdrop("sky"),
  ["leaf", "M0 74q25-12 50 0t50-4v30H0z"],
  ["wood", "M85 52v48", 3],
  ["slate", "M79 34v12q0 7 6 7t6-7V34m-6-2v20", 2.2],
  shoulders("cream"),
  ["teal", "M31 74l6-2v15h26V72l6 2v26H31z"],
  ["gold", disc(35, 89, 2) + disc(65, 89, 2)],
  head("sand"),
  ["red", "M39 72q11 7 22 0l-3 7-8 7-8-7z"],
  ["wood", "M31 40h38v10l-7-6-5 3-6-3-7 3-6-3-7 6z"],
  ["gold", "M33 36q1-19 17-19t17 19q14 1 14 5-31 6-62 0 0-4 14-5z"],
  ["red", "M34 30q16 4 32 0l1 6q-17 4-34 0z"],
  eyes,
  cheeks,
  smile,
];
