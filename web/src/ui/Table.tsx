import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { colourOf } from "./Figure.tsx";
import { seat, type Seating, sideOf, type Size } from "./seating.ts";
import { settlingMs } from "./settling.ts";
import { type Tile, TileFace } from "./Tile.tsx";
import "./Table.css";

const NOTES_REM = 2.25;

/** How a table's tiles are picked, by their `id`. */
export interface Picking {
  /** Without these, every tile can be tapped. */
  targets?: readonly number[];
  /** Without these, the tiles are plain buttons. */
  selected?: readonly number[];
  tap(id: number): void;
  /** Each tap counts, however quickly it follows the last. */
  isCounting?: boolean;
}

interface TableProps {
  label: string;
  tiles: readonly Tile[];
  picking?: Picking;
  /** It takes all the height that its parent has to spare, and is a ring if there is room. */
  fills?: boolean;
  /** Notes stand under the names, where several lines fit, and not across the figures. */
  hasLongNotes?: boolean;
  /** It shares the screen with other tables, so a phone has no room for a ring. */
  isOneOfSeveral?: boolean;
  /** The votes appear one after the other, round the table. */
  goesRound?: boolean;
}

/** People as their figures, in seating order. Every game picks, votes and marks on this. */
export function Table(
  { label, tiles, picking, fills, hasLongNotes, isOneOfSeveral, goesRound }: TableProps,
) {
  const { ref, size: { width, height } } = useSize();
  const below = hasLongNotes ? NOTES_REM : 0, room = fills ? height || 1 : 0;
  const seating = useMemo(
    () => seat(tiles.length, { width, height: room }, below, isOneOfSeveral),
    [tiles.length, width, room, below],
  );
  const { tile: size, spots, isRing, leastHeight } = seating;
  const tap = useSingleTaps(picking);
  if (tiles.length === 0) return <div ref={ref} class="table" />;
  const style = {
    minHeight: `${leastHeight}rem`,
    "--tile-width": `${size.width}rem`,
    "--tile-height": `${size.height}rem`,
    "--tile-side": `${sideOf(size, below)}rem`,
    "--notes": `${below}rem`,
  };
  return (
    <div
      ref={ref}
      class="table"
      style={style}
      data-fills={fills}
      data-ring={isRing}
      data-goes-round={goesRound}
    >
      {isRing && <Arrows tiles={tiles} seating={seating} box={{ width, height }} />}
      <ul aria-label={label} data-long-notes={hasLongNotes}>
        {tiles.map((tile, at) => {
          const { id, number } = tile, { x, y } = spots[at]!;
          const look = {
            class: "tile",
            "data-colour": number === undefined ? undefined : colourOf(number),
            "data-alive": !tile.isDead,
            "data-faded": tile.isFaded,
            "data-lit": tile.isLit,
          };
          const isTarget = picking && (picking.targets?.includes(id) ?? true);
          const isPicked = picking?.selected?.includes(id), face = <TileFace {...tile} />;
          return (
            <li
              key={id}
              style={{ left: `${x}rem`, top: `${y}rem`, "--way-round": at / tiles.length }}
            >
              {isTarget
                ? (
                  <button {...look} type="button" aria-pressed={isPicked} onClick={tap(id)}>
                    {face}
                  </button>
                )
                : <div {...look}>{face}</div>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** The second half of a double tap would take the pick back. */
function useSingleTaps(picking?: Picking) {
  const last = useRef({ id: NaN, at: 0 });
  return (id: number) => ({ timeStamp, detail }: MouseEvent) => {
    const isEcho = detail > 0 && id === last.current.id &&
      timeStamp - last.current.at < settlingMs();
    last.current = { id, at: timeStamp };
    if (!isEcho || picking?.isCounting) picking?.tap(id);
  };
}

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 20, height: 0 });
  useLayoutEffect(() => {
    const table = ref.current!;
    function measure() {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      const [width, height] = [table.clientWidth / rem, table.clientHeight / rem];
      if (width) {
        setSize((old) => old.width === width && old.height === height ? old : { width, height });
      }
    }
    measure();
    const resizes = new ResizeObserver(measure);
    resizes.observe(table);
    return () => resizes.disconnect();
  }, []);
  return { ref, size };
}

/** From each voter towards their candidate. The tiles say the same in words. */
function Arrows({ tiles, seating, box }: { tiles: readonly Tile[]; seating: Seating; box: Size }) {
  const { spots, tile: size } = seating;
  return (
    <svg class="table-arrows" viewBox={`0 0 ${box.width} ${box.height}`} aria-hidden="true">
      {tiles.map(({ id, number, pointsAt }, at) => {
        const from = spots[at]!, to = spots[tiles.findIndex((other) => other.id === pointsAt)];
        if (!to || to === from) return null;
        const [dx, dy] = [to.x - from.x, to.y - from.y], length = Math.hypot(dx, dy);
        const inTiles = Math.max(Math.abs(dx) / size.width, Math.abs(dy) / size.height);
        const gap = 0.42 * length / inTiles;
        const turn = Math.atan2(dy, dx) * 180 / Math.PI;
        const d = `M${gap} .2H${length - gap}m-.5-.35l.5.35-.5.35`;
        return (
          <g
            key={`${id}/${pointsAt}`}
            data-colour={colourOf(number ?? 0)}
            style={{ "--way-round": at / tiles.length }}
            transform={`translate(${from.x} ${from.y}) rotate(${turn})`}
          >
            <path d={d} />
            <path d={d} />
          </g>
        );
      })}
    </svg>
  );
}
