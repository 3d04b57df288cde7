import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { lastRoom, lastSeat } from "../memory.ts";
import { seatMoves } from "../roomPage/useRoomToasts.ts";

/** Tells a phone that had a seat in this room why it sees the join screen again. */
export function LostSeat() {
  const { connection, room } = useRoom();
  if (lastRoom.get() !== room.code) return null;
  const hasMoved = seatMoves(connection.log.value).some(({ seat }) => `${seat}` === lastSeat.get());
  const text = t.room.changingPhones;
  return <p class="panel caution" role="alert">{hasMoved ? text.movedAway : text.seatLost}</p>;
}
