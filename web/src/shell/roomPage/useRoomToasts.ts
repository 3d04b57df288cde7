import { useEffect, useRef } from "preact/hooks";
import { t } from "../../messages/index.ts";
import type { Logged, RoomEvent } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { toast } from "../../ui/Toast.tsx";

export function seatMoves(log: readonly Logged[]) {
  return log.flatMap(({ at, event }) => {
    const news = event as RoomEvent;
    return news.type === "seat-moved" ? [{ at, ...news }] : [];
  });
}

/** Tells the player when a seat moves to another phone, and when the host changes. */
export function useRoomToasts() {
  const { connection, room, seat } = useRoom();
  const move = seatMoves(connection.log.value).at(-1);
  const host = seat(room.host);
  useToastOnChange(move?.at, move && t.room.changingPhones.moved(move.name));
  useToastOnChange(host?.id, host && t.room.hostElection.newHost(host.name));
}

function useToastOnChange(key: unknown, text: string | undefined) {
  const known = useRef(key);
  useEffect(() => {
    if (text && key !== known.current) toast(text);
    known.current = key;
  }, [key]);
}
