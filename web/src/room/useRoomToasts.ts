import { useEffect, useRef } from "preact/hooks";
import { t } from "../messages/index.ts";
import { toast } from "../ui/Toast.tsx";
import { useRoom } from "./context.ts";
import { useNotices } from "./useNotices.ts";

/** Says when the host changes, and when something happens to a seat. */
export function useRoomToasts() {
  const { room, seat } = useRoom();
  const notices = useNotices();
  const host = seat(room.host);
  const known = useRef({ notices: notices.length, host: host?.id });
  useEffect(() => {
    const news = notices.slice(known.current.notices).map(({ text }) => text);
    if (host && host.id !== known.current.host) news.push(t.room.hostElection.newHost(host.name));
    if (news.length > 0) toast(news.join(" "));
    known.current = { notices: notices.length, host: host?.id };
  }, [notices.length, host?.id]);
}
