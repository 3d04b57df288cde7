import { t } from "../messages/index.ts";
import type { Logged, RoomEvent } from "../protocol.gen.ts";

/** What has happened to the room's seats, in words. Anyone may read these. */
export function noticesIn(log: readonly Logged[]) {
  return log.flatMap(({ at, event }) => {
    const text = wordsFor(event as RoomEvent);
    return text ? [{ at, text, event: event as RoomEvent }] : [];
  });
}

function wordsFor(event: RoomEvent) {
  const text = t.room.notices;
  switch (event.type) {
    case "seat-moved":
      return event.by ? text.movedBy(event.name, event.by) : text.moved(event.name);
    case "bot-stood-in":
      return text.botStoodIn(event.name);
    case "seat-taken-back":
      return text.takenBack(event.name);
    case "console-moved":
      return event.by ? text.consolePassed(event.name, event.by) : text.consoleVoted(event.name);
  }
}
