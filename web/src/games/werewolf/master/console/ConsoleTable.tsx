import { type Picking, Table } from "../../../../ui/Table.tsx";
import type { Tile } from "../../../../ui/Tile.tsx";
import { useIsWide } from "../../../../ui/useIsWide.ts";
import { t } from "../../messages/index.ts";
import { RolesInPlay } from "../../village/RolesInPlay.tsx";
import { type Marks, tilesOf } from "../../village/tiles.tsx";
import { marksOf } from "../marks.ts";
import { useConsole } from "../useGameMaster.ts";

interface ConsoleTableProps {
  picking?: Picking;
  marks?: Marks;
  /** What the step adds to a player's tile. */
  adorn?: (position: number) => Partial<Tile>;
}

/** The village as everybody knows it, and the master's one place to act. */
export function ConsoleTable({ picking, marks, adorn }: ConsoleTableProps) {
  const { view, players, square } = useConsole(), isWide = useIsWide();
  const tiles = tilesOf(players, { ...marksOf(view), ...marks }).map((tile) => ({
    ...tile,
    isFaded: !tile.isDead && picking?.targets?.includes(tile.id) === false,
    ...adorn?.(tile.id),
  }));
  return (
    <>
      {isWide && <RolesInPlay square={square} players={players} />}
      <Table label={t.parts.players} tiles={tiles} picking={picking} fills />
    </>
  );
}
