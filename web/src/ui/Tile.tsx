import type { ComponentChildren, VNode } from "preact";
import { FIGURES, GRAVE } from "./figures.ts";
import { Fitted } from "./Fitted.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import { Picture } from "./Picture.tsx";
import "./Tile.css";

export interface TileNote {
  text: string;
  /** Shown beside the figure in place of the text. */
  badge?: IconName | VNode;
  /** Something else on the tile shows it already, so only screen readers get the text. */
  isPictured?: boolean;
  /** It makes room for any other note. */
  isMinor?: boolean;
}

/** One place at a `Table`: a person, or with no `figure` something else to pick, such as a card. */
export interface Tile {
  id: number;
  name: string;
  /** The seat's number, which gives the colour. */
  number?: number;
  figure?: number;
  /** Held up beside the figure, such as a card that has been turned over, or in its place. */
  picture?: ComponentChildren;
  isDead?: boolean;
  isFaded?: boolean;
  /** Stands out from the others. */
  isLit?: boolean;
  count?: { value: number | string; label: string };
  notes?: readonly (TileNote | false | null | undefined)[];
  /** The `id` of the tile that this one votes for. */
  pointsAt?: number;
}

export function TileFace({ name, figure, picture, isDead, count, notes = [] }: Tile) {
  const all = notes.filter((note): note is TileNote => Boolean(note));
  const inWords = all.filter(({ badge, isPictured }) => !badge && !isPictured);
  const written = inWords.filter(({ isMinor }) => !isMinor || inWords.length === 1);
  const unwritten = all.filter((note) => !written.includes(note));
  return (
    <>
      <span class="tile-plate">
        <Fitted class="tile-name">{name}</Fitted>
      </span>
      <span class="tile-spot">
        {figure !== undefined && (
          <Picture key={isDead} class="figure" shapes={isDead ? GRAVE : FIGURES[figure] ?? []} />
        )}
        {picture && <span class="tile-picture">{picture}</span>}
        {count && (
          <strong key={count.value} class="tile-count" aria-hidden="true">
            {count.value}
          </strong>
        )}
        <span class="tile-badges" aria-hidden="true">
          {unwritten.map(({ text, badge }) =>
            badge && (
              <span key={text} title={text}>
                {typeof badge === "string" ? <Icon name={badge} /> : badge}
              </span>
            )
          )}
        </span>
      </span>
      {written.length > 0 && (
        <span class="tile-notes">
          <Fitted>{written.map(({ text }) => text).join(" · ")}</Fitted>
        </span>
      )}
      {count && <span class="visually-hidden">{count.label}</span>}
      {unwritten.map(({ text }) => <span key={text} class="visually-hidden">{text}</span>)}
    </>
  );
}
