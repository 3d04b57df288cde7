import { useEffect } from "preact/hooks";
import { useRoom } from "../../room/context.ts";
import { lastGuests } from "../memory.ts";

/** Remembers the players without phones, so that the host need not type them next time. */
export function useRememberedGuests() {
  const { room, isHost, present } = useRoom();
  useEffect(() => {
    const names = present.filter((seat) => !seat.hasPhone && !seat.isBot).map((seat) => seat.name);
    if (isHost && room.match !== null && names.length > 0) lastGuests.set(names.join("\n"));
  }, [room.match]);
}
