import { t } from "../../messages/index.ts";
import type { SeatView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { usePlayers } from "../../room/usePlayers.ts";
import { botNote, presenceNotes, useTileOf } from "../../room/useTileOf.ts";
import { Table } from "../../ui/Table.tsx";
import type { Tile, TileNote } from "../../ui/Tile.tsx";

export interface SeatsProps {
  noteOn?: (seat: number) => TileNote | undefined;
  /** See `Table`. */
  fills?: boolean;
  /** Makes the tiles buttons. */
  onSelect?: (seat: number) => void;
}

export function Seats({ noteOn, fills, onSelect }: SeatsProps) {
  const { room, you, isOffline } = useRoom();
  const { master, players } = usePlayers(), tileOf = useTileOf();
  const text = t.lobby;

  function tileFor(seat: SeatView): Tile {
    const { id, ready, hasPhone, isBot, hasStandIn } = seat, wins = room.tonight[id]?.wins ?? 0;
    const isReady = room.needsReady && ready && !isBot && room.match === null;
    const tile = tileOf(id, [
      ...presenceNotes({ isMe: id === you, offline: isOffline(seat), hasStandIn }),
      seat === master && { text: text.gameMaster },
      id === room.host && { text: text.host, badge: "crown" },
      botNote(seat),
      !isBot && !hasPhone && { text: text.noPhone },
      isReady && { text: text.ready, badge: "check" },
      noteOn?.(id),
      wins > 0 && { text: text.wins(wins) },
    ]);
    return { ...tile, isFaded: isOffline(seat) };
  }

  const seats = master ? [master, ...players] : players;
  const targets = seats.map(({ id }) => id).filter((id) => id !== you || room.tools.length > 0);
  return (
    <Table
      label={text.people}
      tiles={seats.map(tileFor)}
      picking={onSelect && { targets, tap: onSelect }}
      fills={fills}
    />
  );
}
