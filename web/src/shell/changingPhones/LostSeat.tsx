import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { useNotices } from "../../room/useNotices.ts";
import { lastRoom, lastSeat } from "../memory.ts";

/** Tells a phone that had a seat in this room why it sees the join screen again. */
export function LostSeat() {
  const { room, seat } = useRoom();
  const notices = useNotices();
  if (lastRoom.get() !== room.code) return null;
  const move = notices
    .flatMap(({ event }) => event.type === "seat-moved" ? [event] : [])
    .filter(({ seat }) => `${seat}` === lastSeat.get())
    .pop();
  const text = t.room.changingPhones;
  const moved = move?.by ? text.movedAwayBy(seat(move.by)?.name ?? t.lobby.host) : text.movedAway;
  return <p class="panel caution" role="alert">{move ? moved : text.seatLost}</p>;
}
