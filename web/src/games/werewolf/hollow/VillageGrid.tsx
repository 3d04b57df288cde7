import { t } from "../../../messages/index.ts";
import type { Square } from "../../../protocol.gen.ts";
import type { TileNote } from "../../../ui/Tile.tsx";
import { type Choice, PlayerGrid } from "../PlayerGrid.tsx";
import { useHollow } from "./useHollow.ts";

/** The village as everyone knows it. */
export function VillageGrid({ choice }: { choice?: Choice }) {
  const { square, players } = useHollow();
  return <PlayerGrid players={players} choice={choice} noteOn={(at) => standingOf(square, at)} />;
}

export function standingOf(square: Square | null, position: number) {
  const { sheriff, banned, group } = square?.players[position] ?? {};
  const notes: TileNote[] = [];
  if (square?.victory?.players.includes(position)) {
    notes.push({ text: t.hollow.winner, icon: "check", tone: "good" });
  }
  if (sheriff) notes.push({ text: t.hollow.sheriff, icon: "crown", tone: "good" });
  if (banned) notes.push({ text: t.hollow.banned, tone: "danger" });
  if (group) notes.push({ text: t.hollow.group(group) });
  return notes;
}
