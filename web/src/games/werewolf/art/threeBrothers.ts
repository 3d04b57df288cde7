import type { Shape } from "../../../ui/shapes.ts";
import { backdrop, smallFace } from "./figure.ts";

export const threeBrothers: Shape[] = [
  backdrop("leaf"),
  ["gold", "M28 100V62q2-18 22-18t22 18v38z"],
  ...smallFace("umber", 50, 33),
  ["ink", "M36 31q-2-15 14-15l6-3-1 4q11 2 9 14l-7-5-7 2-7-2z"],
  ["wine", "M6 100q2-28 23-28t22 28z"],
  ["pine", "M49 100q1-28 22-28t23 28z"],
  ...smallFace("umber", 29, 62),
  ...smallFace("umber", 71, 62),
  ["red", "M15 58q1-13 14-13t14 13H10z"],
  ["cream", "M57 58q1-13 14-13t14 13h5z"],
];
