import { useEffect, useState } from "preact/hooks";
import { fetchInvitation } from "../live/http.ts";
import type { Invitation } from "../protocol.gen.ts";
import { useRoom } from "./context.ts";

/** The room's link is the server's: this page may be on an address that others cannot reach. */
export function useInvitation() {
  const { room, online } = useRoom();
  const [invitation, setInvitation] = useState<Invitation>();
  useEffect(() => {
    if (online && !invitation) fetchInvitation(room.code).then(({ body }) => setInvitation(body));
  }, [room.code, online]);
  return invitation;
}
