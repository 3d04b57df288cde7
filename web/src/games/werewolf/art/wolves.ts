import { disc, type Shape } from "../../../ui/shapes.ts";
import { backdrop, shoulders, wolfHead } from "./figure.ts";

export const wolves = {
  "big-bad-wolf": [
    backdrop("red"),
    [
      "ink",
      "M2 100q2-26 22-32l-13-4 7-9-9-6 12-8-1-31 21 14h18l21-14-1 31 12 8-9 6 7 9-13 4q20 6 22 32z",
    ],
    ["wine", "M25 19l10 8-9 8zm50 0l-10 8 9 8z"],
    ["gold", "M28 35l17 8q-14 7-17-8zm44 0l-17 8q14 7 17-8z"],
    ["ink", disc(38, 42, 2) + disc(62, 42, 2)],
    ["slate", "M45 45h10l5 7 17 3q-2 36-27 37-25-1-27-37l17-3z"],
    ["ink", "M43 49h14q0 7-7 8-7-1-7-8z"],
    ["wine", "M28 59q22 6 44 0-3 27-22 27T28 59z"],
    ["red", "M42 84q0-10 8-9 8-1 8 9-8 4-16 0z"],
    [
      "cream",
      "M28 59q22 6 44 0l-6 14-4-9-4 6-4-6-4 6-4-6-4 6-4-6-4 9zM37 81l3-8 4 12zm26 0l-3-8-4 12z",
    ],
  ],
  "vile-father-of-wolves": [
    backdrop("leaf"),
    shoulders("violet"),
    ["cream", "M30 66h40l-3 18-5-3-3 11-4-3-5 11-5-11-4 3-3-11-5 3z"],
    ...wolfHead("wood", "mist", "gold"),
    ["gold", "M38 34l-3-19 9 7 6-13 6 13 9-7-3 19z"],
    ["wine", disc(50, 27, 2.8)],
    ["cream", "M29 40l16 6m26-6l-16 6", 4],
  ],
} satisfies Record<string, Shape[]>;
