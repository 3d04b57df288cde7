import { type Picking, Table } from "../../../ui/Table.tsx";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { RolesInPlay } from "./RolesInPlay.tsx";
import { type Marks, tilesOf } from "./tiles.tsx";
import { useOwnMarks } from "./useOwnMarks.tsx";

interface VillageTableProps {
  game: WerewolfGame;
  marks?: Marks;
  /** Without it, a tap on somebody puts a private mark on them. */
  picking?: Picking;
}

/** The village on a player's screen, for the green. */
export function VillageTable({ game, marks, picking }: VillageTableProps) {
  const { players, square, victory } = game;
  const own = useOwnMarks(game);
  const tiles = tilesOf(players, { winners: victory?.players, ...marks })
    .map((tile) => ({ ...tile, notes: [...tile.notes!, own.noteOn(tile.id)] }));
  return (
    <>
      {!victory && <RolesInPlay square={square} players={players} />}
      <Table label={t.parts.players} tiles={tiles} picking={picking ?? own.picking} fills />
      {own.sheet}
    </>
  );
}
