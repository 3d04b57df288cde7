import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { noticesIn } from "../../room/notices.ts";
import { lastRoom, lastSeat } from "../memory.ts";

/** Tells a phone that had a seat in this room why it sees the join screen again. */
export function LostSeat() {
  const { connection, room } = useRoom();
  if (lastRoom.get() !== room.code) return null;
  const move = noticesIn(connection.log.value)
    .flatMap(({ event }) => event.type === "seat-moved" ? [event] : [])
    .filter(({ seat }) => `${seat}` === lastSeat.get())
    .pop();
  const text = t.room.changingPhones;
  const moved = move?.by ? text.movedAwayBy(move.by) : text.movedAway;
  return <p class="panel caution" role="alert">{move ? moved : text.seatLost}</p>;
}
