import { t } from "../messages/index.ts";
import type { Tile, TileNote } from "../ui/Tile.tsx";
import { useRoom } from "./context.ts";
import { usePlayers } from "./usePlayers.ts";

/** Gives a seat's tile, which looks the same wherever it stands. */
export function useTileOf() {
  const { room, seat } = useRoom(), { players } = usePlayers();
  return (id: number, notes: Tile["notes"] = []): Tile => ({
    id,
    name: seat(id)?.name ?? "?",
    number: players.findIndex((player) => player.id === id) + 1,
    figure: seat(id)?.figure ?? 0,
    notes: [...notes, handNote(room.hands.includes(id))],
  });
}

interface Presence {
  isMe?: boolean;
  offline?: boolean;
  /** A bot plays for this person. */
  hasStandIn?: boolean;
}

export const botNote = ({ isBot }: { isBot: boolean }): TileNote | false =>
  isBot && { text: t.lobby.bot, badge: "bot" };

export const handNote = (isUp?: boolean): TileNote | undefined =>
  isUp ? { text: t.call.handUp, badge: "hand" } : undefined;

export function presenceNotes({ isMe, offline, hasStandIn }: Presence): TileNote[] {
  const absence = hasStandIn ? t.lobby.standIn : offline && t.lobby.offline;
  return [
    ...isMe ? [{ text: t.lobby.you, isMinor: true }] : [],
    ...absence ? [{ text: absence }] : [],
  ];
}
