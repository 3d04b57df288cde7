import { useEffect, useState } from "preact/hooks";
import { fetchInvitation } from "../live/http.ts";
import type { Invitation } from "../protocol.gen.ts";
import { useRoom } from "./context.ts";

/** Asks the server for the room's link: others may be unable to reach this page's own address. */
export function useInvitation() {
  const { room, online } = useRoom();
  const [invitation, setInvitation] = useState<Invitation>();
  useEffect(() => {
    if (online && !invitation) fetchInvitation(room.code).then(({ body }) => setInvitation(body));
  }, [room.code, online]);
  return invitation;
}
