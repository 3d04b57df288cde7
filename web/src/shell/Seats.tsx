import { t } from "../messages/index.ts";
import type { SeatView } from "../protocol.gen.ts";
import { useRoom } from "../room/context.ts";
import { Tile, type TileNote, Tiles } from "../ui/Tile.tsx";

interface SeatsProps {
  selected?: number;
  /** Makes everyone else's tile a button. */
  onSelect?: (seat: number) => void;
}

export function Seats({ selected, onSelect }: SeatsProps) {
  const { room, you, present, isOffline } = useRoom();

  function notesOn(seat: SeatView) {
    const { id, ready, wins } = seat;
    const notes: TileNote[] = [];
    if (id === you) notes.push({ text: t.lobby.you });
    if (id === room.host) notes.push({ text: t.lobby.host, icon: "crown" });
    if (isOffline(seat)) notes.push({ text: t.lobby.offline, icon: "offline", tone: "danger" });
    if (ready && room.match === null && (id !== room.host || room.needsReady)) {
      notes.push({ text: t.lobby.ready, icon: "check", tone: "good" });
    }
    if (wins > 0) notes.push({ text: t.lobby.wins(wins) });
    return notes;
  }

  return (
    <Tiles label={t.lobby.people}>
      {present.map((seat, index) => (
        <Tile
          key={seat.id}
          number={index + 1}
          name={seat.name}
          notes={notesOn(seat)}
          faded={isOffline(seat)}
          selected={seat.id === selected}
          onSelect={onSelect && seat.id !== you ? () => onSelect(seat.id) : undefined}
        />
      ))}
    </Tiles>
  );
}
