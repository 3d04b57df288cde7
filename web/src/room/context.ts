import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { RoomSource } from "../live/connection.ts";
import type { Request } from "../live/outbox.ts";
import { explain } from "../messages/index.ts";
import type { SeatView } from "../protocol.gen.ts";
import { toast } from "../ui/Toast.tsx";

export const ConnectionContext = createContext<RoomSource | null>(null);

/** The current room. The calling component is drawn again whenever the room changes. */
export function useRoom() {
  const connection = useContext(ConnectionContext)!;
  const room = connection.room.value!;
  const you = connection.you.value;
  const everySeat = [...room.seats, ...room.formerSeats];
  return {
    connection,
    room,
    you,
    isHost: you !== null && you === room.host,
    online: connection.online.value,
    /** Without bots that sit this game out. */
    present: room.seats.filter((seat) => !seat.left && (room.abilities.bots || !seat.isBot)),
    /** With those who have left. */
    everySeat,
    isRunning: room.match !== null && !room.over,
    seat: (id: number | null) => everySeat.find((seat) => seat.id === id),
    // Players on the classic REST API have no socket, so they would always seem offline.
    isOffline: (seat?: SeatView) =>
      room.origin !== "classic" && seat?.hasPhone !== false && !seat?.online,

    /** Says whether the server accepted the command, and tells the player why if not. */
    async send(command: Request): Promise<boolean> {
      const problem = await connection.request(command);
      if (problem) toast(explain(problem));
      return !problem;
    },
  };
}
