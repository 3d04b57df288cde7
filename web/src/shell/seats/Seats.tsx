import { t } from "../../messages/index.ts";
import type { SeatView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Tile, type TileNote, Tiles } from "../../ui/Tile.tsx";
import { usePlayers } from "../../room/usePlayers.ts";

/** `onSelect` makes the tiles buttons. */
export function Seats({ onSelect }: { onSelect?: (seat: number) => void }) {
  const { room, you, isOffline } = useRoom();
  const { bots, seatsWithoutPhones } = room.abilities;
  const { master, players } = usePlayers();

  function notesOn(seat: SeatView) {
    const { id, ready, hasPhone, isBot } = seat, wins = room.tonight[id]?.wins ?? 0;
    const notes: TileNote[] = [];
    if (id === you) notes.push({ text: t.lobby.you });
    if (seat === master) notes.push({ text: t.lobby.gameMaster });
    else if (id === room.host) notes.push({ text: t.lobby.host, icon: "crown" });
    if (seat.hasStandIn) notes.push({ text: t.lobby.standIn, icon: "bot" });
    else if (isBot) {
      notes.push({ text: t.lobby.bot, icon: "bot", tone: bots ? undefined : "danger" });
    } else if (!hasPhone) {
      notes.push({ text: t.lobby.noPhone, tone: seatsWithoutPhones ? undefined : "danger" });
    }
    if (isOffline(seat)) notes.push({ text: t.lobby.offline, icon: "offline", tone: "danger" });
    if (room.needsReady && ready && !isBot && room.match === null) {
      notes.push({ text: t.lobby.ready, icon: "check", tone: "good" });
    }
    if (wins > 0) notes.push({ text: t.lobby.wins(wins) });
    return notes;
  }

  const tile = (seat: SeatView) => (
    <Tile
      key={seat.id}
      number={players.indexOf(seat) + 1}
      name={seat.name}
      picture={seat === master
        ? <Icon name={seat.id === room.host ? "crown" : "eye"} />
        : undefined}
      notes={notesOn(seat)}
      faded={isOffline(seat)}
      onSelect={onSelect && (seat.id !== you || room.tools.length > 0)
        ? () => onSelect(seat.id)
        : undefined}
    />
  );
  return <Tiles label={t.lobby.people}>{(master ? [master, ...players] : players).map(tile)}
  </Tiles>;
}
