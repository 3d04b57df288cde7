import type { OwnRole } from "../../../protocol.gen.ts";
import { Tile, type TileNote, Tiles } from "../../../ui/Tile.tsx";
import type { Selection } from "../../parts/useSelection.ts";
import type { Subject } from "../art/index.ts";
import { Portrait } from "../art/Portrait.tsx";
import { t } from "../messages/index.ts";

interface ChoicesProps extends Partial<Selection> {
  targets: readonly number[];
  label?: string;
  nameOf: (target: number) => string;
  pictureOf?: (target: number) => Subject | OwnRole;
  notesOn?: (target: number) => TileNote[];
  isFaded?: (target: number) => boolean;
}

/** Plain tiles for some players, cards or sides. With `toggle`, they can be picked. */
export function Choices(
  { label, targets, selected, toggle, nameOf, pictureOf, notesOn, isFaded }: ChoicesProps,
) {
  return (
    <Tiles label={label ?? t.parts.players}>
      {targets.map((target) => (
        <Tile
          key={target}
          number={target + 1}
          name={nameOf(target)}
          picture={pictureOf && <Portrait of={pictureOf(target)} size="small" />}
          notes={notesOn?.(target)}
          faded={isFaded?.(target)}
          selected={selected?.includes(target)}
          onSelect={toggle && (() => toggle(target))}
        />
      ))}
    </Tiles>
  );
}
