import { t } from "../../../messages/index.ts";
import type { Square } from "../../../protocol.gen.ts";
import type { TileNote } from "../../../ui/Tile.tsx";
import { PlayerGrid, type Selection } from "../PlayerGrid.tsx";
import { useHollow } from "./useHollow.ts";

interface VillageGridProps {
  choice?: Selection;
  noteOn?: (position: number) => TileNote[];
}

/** The village as everyone knows it. */
export function VillageGrid({ choice, noteOn }: VillageGridProps) {
  const { square, players } = useHollow();
  const notes = (at: number) => [...standingOf(square, at), ...noteOn?.(at) ?? []];
  return <PlayerGrid players={players} choice={choice} noteOn={notes} />;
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
