/** Where the tiles of a table stand. All lengths are in rem. */

export interface Size {
  width: number;
  height: number;
}

export interface Spot {
  x: number;
  y: number;
}

export interface Seating {
  tile: Size;
  /** The middle of each tile. */
  spots: Spot[];
  isRing: boolean;
  /** The tiles need this much, however little room there is. */
  leastHeight: number;
}

/** The side of the square that holds a figure and its name. */
const [SMALLEST, USUAL, LARGEST] = [4.25, 5, 10.5];
/** How much wider than that a tile may be, which gives a long name room. */
const STRETCHES = [1.5, 1.25, 1];
/** Between an ellipse (2) and a rectangle, which a flat box needs. */
const SQUARENESSES = [2.5, 5];
const [NARROW, MOST_IN_A_NARROW_RING] = [28, 8];
const SAMPLES = 240;

/**
 * A ring if that leaves the figures large enough, and otherwise rows. A box without a height
 * always gets rows. `below` is kept free under each name.
 */
export function seat(count: number, box: Size, below: number, isOneOfSeveral = false): Seating {
  const inRows = rows(count, box, below);
  // A phone's table changes its height from step to step, and nobody may change places then.
  const isNarrow = box.width < NARROW;
  if (count < 3 || (isNarrow && (isOneOfSeveral || count > MOST_IN_A_NARROW_RING))) return inRows;
  if (isNarrow && box.height) {
    inRows.leastHeight = Math.max(
      inRows.leastHeight,
      (count > 6 ? 3 : 2.5) * (SMALLEST + 0.25 + below),
    );
  }
  const smallest = isNarrow
    ? SMALLEST - 0.5
    : Math.max(SMALLEST, Math.min(0.8 * sideOf(inRows.tile, below), USUAL));
  for (let side = LARGEST; side >= smallest; side *= 0.96) {
    for (const stretch of STRETCHES) {
      const tile = { width: side * stretch, height: side + below };
      for (const squareness of SQUARENESSES) {
        const spots = ring(count, box, tile, squareness);
        if (spots) return { ...inRows, tile, spots, isRing: true };
      }
    }
  }
  return inRows;
}

export const sideOf = ({ width, height }: Size, below: number) => Math.min(width, height - below);

function rows(count: number, box: Size, below: number): Seating {
  const narrowest = below > 0 ? 1.25 * USUAL : count > 12 ? SMALLEST : SMALLEST + 0.25;
  const mostColumns = Math.max(1, Math.min(count, Math.floor(box.width / narrowest)));
  const fewestRows = Math.ceil(count / mostColumns);
  const leastHeight = fewestRows * (below + (box.height ? SMALLEST : USUAL));
  const height = Math.max(box.height, leastHeight);
  const tileFor = (rows: number): Size => {
    const width = Math.min(box.width / Math.ceil(count / rows), LARGEST * STRETCHES[0]!);
    return { width, height: Math.min(height / rows, Math.min(1.15 * width, LARGEST) + below) };
  };
  let rows = fewestRows;
  for (let more = rows + 1; more <= count && box.width >= NARROW; more++) {
    if (sideOf(tileFor(more), below) > sideOf(tileFor(rows), below)) rows = more;
  }
  const tile = tileFor(rows), columns = Math.ceil(count / rows);
  const spots = Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / columns), inRow = Math.min(columns, count - row * columns);
    return {
      x: box.width / 2 + (at % columns - (inRow - 1) / 2) * tile.width,
      y: height / 2 + (row - (Math.ceil(count / columns) - 1) / 2) * tile.height,
    };
  });
  return { tile, spots, isRing: false, leastHeight };
}

/** Clockwise from the top, or nothing if tiles of this size would overlap. */
function ring(count: number, box: Size, tile: Size, squareness: number) {
  const reach = Math.min((box.width - tile.width) / 2, count * tile.width / 3.5);
  const rise = Math.min((box.height - tile.height) / 2, count * tile.height / 4.5);
  if (reach < tile.width / 2 || rise < tile.height / 2) return;
  const bend = (value: number) => Math.sign(value) * Math.abs(value) ** (2 / squareness);
  const curve = Array.from({ length: SAMPLES + 1 }, (_, at) => ({
    x: box.width / 2 + reach * bend(Math.sin(2 * Math.PI * at / SAMPLES)),
    y: box.height / 2 - rise * bend(Math.cos(2 * Math.PI * at / SAMPLES)),
  }));
  // Counted in tiles: two of them are clear of each other from a distance of 1.
  const distance = (a: Spot, b: Spot) =>
    Math.max(Math.abs(a.x - b.x) / tile.width, Math.abs(a.y - b.y) / tile.height);
  let length = 0;
  const lengths = curve.map((spot, at) => length += distance(spot, curve[at - 1] ?? spot));
  const spotAt = (way: number): Spot => {
    const next = Math.max(1, lengths.findIndex((soFar) => soFar >= way));
    const [from, to] = [curve[next - 1]!, curve[next]!];
    const part = (way - lengths[next - 1]!) / distance(from, to);
    return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
  };
  return [0, 0.5]
    .map((shift) => Array.from({ length: count }, (_, at) => spotAt((at + shift) * length / count)))
    .find((spots) => spots.every((a, at) => spots.slice(0, at).every((b) => distance(a, b) >= 1)));
}
