import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { useIsPast } from "../../room/useIsPast.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import "./changingPhones.css";

/** Opens over the host's screen when a new phone asks for a seat. Closing it declines. */
export function SeatRequest() {
  const { connection, room, you, isHost, isRunning, online, seat, send } = useRoom();
  const request = room.seatRequests.find((request) =>
    seat(request.seat) && connection.clock.msUntil(request.lapsesAt) > 0
  );
  useIsPast(request?.lapsesAt ?? null);
  if (!isHost || !request) return null;
  const { tag } = request;
  const wanted = seat(request.seat)!;
  const answer = (approved: boolean) => send({ type: "answer-request", tag, approved });
  const text = t.room.changingPhones;
  const isGuarded = isRunning && wanted.id !== you;
  const obstacle = wanted.id !== you && wanted.id === room.master
    ? t.refusals["masters-seat"]
    : isGuarded && wanted.online && t.refusals["seat-in-use"](wanted);
  const caution = obstacle || (wanted.online && text.stillOnline(wanted.name));
  return (
    <Sheet
      key={tag}
      title={text.request(wanted.name)}
      ignoresOutsideTaps
      onClose={() => answer(false)}
    >
      <p>{text.compare(wanted.name)}</p>
      <p class="seat-tag">{tag}</p>
      {caution && <p class="panel caution" role="alert">{caution}</p>}
      <Button
        look={wanted.online ? "plain" : "primary"}
        disabled={!online || Boolean(obstacle)}
        onClick={() => answer(true)}
      >
        {text.approve}
      </Button>
      <Button disabled={!online} onClick={() => answer(false)}>{text.decline}</Button>
      <Button look="quiet" disabled={!online} onClick={() => send({ type: "lock", locked: true })}>
        {text.lockStopsRequests}
      </Button>
    </Sheet>
  );
}
