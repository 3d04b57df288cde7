import { useEffect } from "preact/hooks";
import { useRoom } from "../../room/context.ts";
import { lastGuests } from "../memory.ts";

/** Who plays, and who only runs the game. */
export function usePlayers() {
  const { room, present } = useRoom();
  const isRunning = room.match !== null && !room.over;
  // Players can do without phones only under a game master, and the next one is the host.
  const nextMaster = room.abilities.seatsWithoutPhones ? room.host : null;
  const masterId = isRunning ? room.master : nextMaster;
  const master = present.find(({ id }) => id === masterId);
  const players = present.filter((seat) => seat !== master);
  return { master, players };
}

/** Remembers the players without phones, so that the host need not type them next time. */
export function useRememberedGuests() {
  const { room, isHost, present } = useRoom();
  useEffect(() => {
    const names = present.filter((seat) => !seat.hasPhone && !seat.isBot).map((seat) => seat.name);
    if (isHost && room.match !== null && names.length > 0) lastGuests.set(names.join("\n"));
  }, [room.match]);
}
