import { disc, type Paint, type Shape, sparkle } from "./shapes.ts";

const body: Shape[] = [
  ["seat", "M24 99q0-39 26-39t26 39z"],
  ["ink", "M24 98q0-38 26-38t26 38z", 2],
  ["ink", disc(50, 78, 1.8) + disc(50, 87, 1.8)],
];

function villager(skin: Paint, front: Shape[], behind: Shape[] = []): Shape[] {
  return [
    ...behind,
    ...body,
    [skin, disc(50, 46, 20)],
    ["ink", disc(43, 47, 2.3) + disc(57, 47, 2.3)],
    ["red", disc(38, 54, 2.8) + disc(62, 54, 2.8)],
    ["ink", "M45 55q5 5 10 0", 2],
    ...front,
  ];
}

const fringe = (hair: Paint): Shape => [hair, "M29 47a21 22 0 0 1 42 0q-8-4-13-14-10 12-29 14z"];

/** The figures that a player can choose, in the server's order. Each wears its seat's colour. */
export const FIGURES: Shape[][] = [
  villager("sand", [["ink", "M35 4h30l-2 24h12v6H25v-6h12z"], ["red", "M36.5 22h27l-.5 6H37z"]]),
  villager("umber", [fringe("ink"), ["red", "M41 23h18v5H41z"]], [["ink", disc(50, 16, 11)]]),
  villager("sand", [
    ["mist", "M33 24h34v11H33z" + disc(35, 17, 11) + disc(65, 17, 11) + disc(50, 13, 11), 3],
    ["cream", "M33 24h34v11H33z" + disc(35, 17, 11) + disc(65, 17, 11) + disc(50, 13, 12)],
    ["mist", "M33 29h34", 2],
  ]),
  villager(
    "wood",
    [["ink", "M30 42q4-18 20-18t20 18q-20-14-40 0z"], ["gold", sparkle(68, 26, 8)]],
    [
      ["ink", disc(50, 34, 26) + disc(29, 44, 12) + disc(71, 44, 12)],
    ],
  ),
  villager("sand", [
    ["teal", "M29 36a21 21 0 0 1 42 0z"],
    ["cream", "M30 36h40", 7],
    ["red", disc(50, 11, 7)],
  ]),
  villager("umber", [
    ["gold", "M34 30q2-19 16-19t16 19l22 5q-38 10-76 0z"],
    ["wine", "M35 27q15 4 30 0", 4],
  ]),
  villager("sand", [
    fringe("red"),
    ["cream", disc(33, 31, 5) + disc(44, 25, 5) + disc(56, 25, 5) + disc(67, 31, 5)],
    ["gold", disc(33, 31, 2) + disc(44, 25, 2) + disc(56, 25, 2) + disc(67, 31, 2)],
  ], [["red", "M29 42q-9 18-5 30 14 0 14-14zm42 0q9 18 5 30-14 0-14-14z"]]),
  villager("sand", [
    ["mist", "M30 50q9 8 20 3t20-3q2 26-20 30-22-4-20-30z"],
    ["ink", "M46 60q4 3 8 0", 2],
    ["pine", "M29 38q0-17 21-17t21 12l10 5z"],
  ]),
  villager("wood", [
    ["violet", "M50 4l16 28q-16 6-32 0z"],
    ["gold", disc(50, 5, 4.5) + disc(47, 20, 2.5) + disc(56, 27, 2.5) + disc(42, 29, 2)],
  ]),
  villager("umber", [["slate", "M29 38a21 19 0 0 1 42 0z"], ["gold", "M30 38h40", 4]], [
    ["cream", "M33 33Q12 30 17 8q6 13 21 15zm34 0q21-3 16-25-6 13-21 15z"],
  ]),
  villager("sand", [fringe("wood"), ["ink", disc(42, 47, 6) + disc(58, 47, 6) + "M48 46h4", 1.8]]),
  villager("umber", [["wine", "M27 52a23 27 0 0 1 46 0q-4-17-23-19-19 2-23 19z"]], [
    ["wine", disc(50, 45, 25) + "M28 56l-4 18q26 8 52 0l-4-18z"],
  ]),
];

export const GRAVE: Shape[] = [
  ["mist", "M26 99V52a24 24 0 0 1 48 0v47z"],
  ["slate", "M26 98V52a24 24 0 0 1 48 0v46M40 54h20M40 63h20", 2],
  ["seat", disc(77, 86, 6)],
  ["pine", "M77 92v7M20 99l-3-9m6 9l2-7", 2],
];
