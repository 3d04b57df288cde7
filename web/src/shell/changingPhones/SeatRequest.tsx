import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import "./changingPhones.css";

/** Opens over the host's screen when a new phone asks for a seat. Closing it declines. */
export function SeatRequest() {
  const { room, isHost, online, seat, send } = useRoom();
  const request = room.seatRequests.find((request) => seat(request.seat));
  if (!isHost || !request) return null;
  const { tag } = request;
  const wanted = seat(request.seat)!;
  const answer = (approved: boolean) => send({ type: "answer-request", tag, approved });
  const text = t.room.changingPhones;
  return (
    <Sheet
      key={tag}
      title={text.request(wanted.name)}
      ignoresOutsideTaps
      onClose={() => answer(false)}
    >
      <p>{text.compare(wanted.name)}</p>
      <p class="seat-tag">{tag}</p>
      {wanted.online && <p class="panel caution" role="alert">{text.stillOnline(wanted.name)}</p>}
      <Button
        look={wanted.online ? "plain" : "primary"}
        disabled={!online}
        onClick={() => answer(true)}
      >
        {text.approve}
      </Button>
      <Button disabled={!online} onClick={() => answer(false)}>{text.decline}</Button>
    </Sheet>
  );
}
