import { useEffect } from "preact/hooks";
import { type GameName, GAMES } from "../../games/index.ts";
import { useRoom } from "../../room/context.ts";
import { lastGuests } from "../memory.ts";

/** Who plays, and who only runs the game. */
export function usePlayers() {
  const { connection, room, present } = useRoom();
  const { masterIn, hasBots = false } = GAMES[room.game as GameName] ?? {};
  const isRunning = room.match !== null && !room.over;
  const masterId = masterIn && (isRunning ? masterIn(connection.view.value) : room.host);
  const master = present.find(({ id }) => id === masterId);
  const players = present.filter((seat) => seat !== master);
  return { hasGameMaster: masterIn !== undefined, hasBots, master, players };
}

/** Remembers the players without phones, so that the host need not type them next time. */
export function useRememberedGuests() {
  const { room, isHost, present } = useRoom();
  useEffect(() => {
    const names = present.filter((seat) => !seat.hasPhone && !seat.isBot).map((seat) => seat.name);
    if (isHost && room.match !== null && names.length > 0) lastGuests.set(names.join("\n"));
  }, [room.match]);
}
