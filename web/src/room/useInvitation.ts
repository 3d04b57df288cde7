import { useEffect, useState } from "preact/hooks";
import { fetchInvitation } from "../live/http.ts";
import type { Invitation } from "../protocol.gen.ts";
import { useRoom } from "./context.ts";

const REFRESH_MS = 10_000;

/** Asks the server for the room's link: others may be unable to reach this page's own address. */
export function useInvitation() {
  const { room, you, isHost, online } = useRoom();
  const [invitation, setInvitation] = useState<Invitation>();
  // The link changes when sharing starts or stops, and people scan it from the host or the TV.
  const isScanned = isHost || you === null;
  useEffect(() => {
    if (!online) return;
    const refresh = () =>
      fetchInvitation(room.code).then(({ body }) => body && setInvitation(body));
    refresh();
    const refreshing = isScanned ? setInterval(refresh, REFRESH_MS) : undefined;
    return () => clearInterval(refreshing);
  }, [room.code, online, isScanned]);
  return invitation;
}
