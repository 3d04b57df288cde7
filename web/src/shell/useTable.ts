import { useEffect } from "preact/hooks";
import { type GameName, GAMES } from "../games/index.ts";
import { useRoom } from "../room/context.ts";
import { lastGuests } from "./memory.ts";

/** Who plays, and who only runs the game. */
export function useTable() {
  const { room, present } = useRoom();
  const { hasGameMaster = false, hasBots = false } = GAMES[room.game as GameName] ?? {};
  const master = hasGameMaster ? present.find(({ id }) => id === room.host) : undefined;
  return { hasGameMaster, hasBots, master, players: present.filter((seat) => seat !== master) };
}

/** Keeps the names that the host typed for a game. Guests with phones bring their own. */
export function useGuestMemory() {
  const { room, isHost, present } = useRoom();
  useEffect(() => {
    const names = present.filter((seat) => !seat.hasPhone && !seat.isBot).map((seat) => seat.name);
    if (isHost && room.match !== null && names.length > 0) lastGuests.set(names.join("\n"));
  }, [room.match]);
}
