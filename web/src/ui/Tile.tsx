import type { ComponentChildren } from "preact";
import { FittedName } from "./FittedName.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import { colourOf } from "./Figure.tsx";
import "./Tile.css";

export interface TileNote {
  text: string;
  icon?: IconName;
  tone?: "good" | "danger";
}

interface TileProps {
  number: number;
  name: string;
  notes?: TileNote[];
  /** Takes the place of the seat number's disc. */
  picture?: ComponentChildren;
  faded?: boolean;
  selected?: boolean;
  /** Makes the tile a button. */
  onSelect?: () => void;
}

export function Tiles({ label, children }: { label: string; children: ComponentChildren }) {
  return <ul class="tiles" aria-label={label}>{children}</ul>;
}

/** One person, with their seat number. */
export function Tile({ number, name, notes = [], picture, faded, selected, onSelect }: TileProps) {
  const content = (
    <>
      <span class="tile-disc" data-colour={colourOf(number)}>
        {selected ? <Icon name="check" /> : picture ?? number}
      </span>
      <span class="tile-text">
        <FittedName class="tile-name" name={name} />
        <span class="tile-notes">
          {notes.map(({ text, icon, tone }) => (
            <span key={text} data-tone={tone}>{icon && <Icon name={icon} />}{text}</span>
          ))}
        </span>
      </span>
    </>
  );
  const look = faded ? "tile tile-faded" : "tile";
  return (
    <li>
      {onSelect
        ? (
          <button class={look} type="button" aria-pressed={selected} onClick={onSelect}>
            {content}
          </button>
        )
        : <div class={look}>{content}</div>}
    </li>
  );
}
