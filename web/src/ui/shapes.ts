/** The colours of the art; each is a `--paint-` token. */
export type Paint =
  | "ink"
  | "cream"
  | "red"
  | "wine"
  | "gold"
  | "teal"
  | "sky"
  | "leaf"
  | "pine"
  | "violet"
  | "slate"
  | "mist"
  | "wood"
  | "sand"
  | "umber"
  | "seat";

/** One piece of cut paper: a filled path, or a line if it has a width. */
export type Shape = readonly [paint: Paint, path: string, lineWidth?: number];

export function disc(x: number, y: number, radius: number) {
  const diameter = 2 * radius;
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${diameter} 0${arc} ${-diameter} 0z`;
}

export function sparkle(x: number, y: number, radius: number) {
  const via = `Q${x} ${y}`;
  return `M${x} ${y - radius}${via} ${x + radius} ${y}${via} ${x} ${y + radius}` +
    `${via} ${x - radius} ${y}${via} ${x} ${y - radius}z`;
}

/** The attributes of the `<svg>` that holds the shapes. */
export const SHEET = { viewBox: "0 0 100 100", "stroke-linecap": "round" } as const;

/** The attributes of a shape's `<path>`. */
export function pathOf([paint, d, lineWidth]: Shape, colourOf: (paint: Paint) => string) {
  const colour = colourOf(paint);
  return lineWidth
    ? { d, fill: "none", stroke: colour, "stroke-width": lineWidth }
    : { d, fill: colour };
}
