import { t } from "../messages/index.ts";
import type { RoomEvent } from "../protocol.gen.ts";
import { useRoom } from "./context.ts";

/** What has happened to the room's seats, in words. Seats go by the names that they have now. */
export function useNotices() {
  const { connection, seat } = useRoom();
  const text = t.room.notices;

  function wordsFor(event: RoomEvent) {
    const name = seat(event.seat)?.name ?? event.name;
    const by = "by" in event && event.by !== null && (seat(event.by)?.name ?? t.lobby.host);
    switch (event.type) {
      case "seat-moved":
        return by ? text.movedBy(name, by) : text.moved(name);
      case "bot-stood-in":
        return text.botStoodIn(name);
      case "seat-taken-back":
        return text.takenBack(name);
      case "console-moved":
        return by ? text.consolePassed(name, by) : text.consoleVoted(name);
    }
  }

  return connection.log.value.flatMap(({ at, event }) => {
    if (!("seat" in event && "name" in event)) return [];
    const words = wordsFor(event);
    return words ? [{ at, text: words, event }] : [];
  });
}
