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
  const { tag, followsAfterGame } = request;
  const wanted = seat(request.seat)!;
  const answer = (approved: boolean) => send({ type: "answer-request", tag, approved });
  const text = t.room.changingPhones;
  const isInUse = wanted.online && !wanted.left;
  const isGuarded = isRunning && wanted.id !== you;
  const obstacle = wanted.id !== you && wanted.id === room.master
    ? t.refusals["masters-seat"]
    : isGuarded && isInUse && t.refusals["seat-in-use"](wanted);
  const caution = obstacle || (isInUse && text.stillOnline(wanted.name));
  return (
    <Sheet
      key={tag}
      title={text.request(wanted.name)}
      ignoresOutsideTaps
      onClose={() => answer(false)}
    >
      <p>{text.compare(wanted.name)}</p>
      <p class="seat-tag">{tag}</p>
      {followsAfterGame && <p class="panel">{text.followsAfterGame(wanted.name)}</p>}
      {caution && <p class="panel caution" role="alert">{caution}</p>}
      <Button
        look={isInUse ? "plain" : "primary"}
        disabled={!online || Boolean(obstacle)}
        onClick={() => answer(true)}
      >
        {followsAfterGame ? text.approveForLater : text.approve}
      </Button>
      <Button disabled={!online} onClick={() => answer(false)}>{text.decline}</Button>
      <Button look="quiet" disabled={!online} onClick={() => send({ type: "lock", locked: true })}>
        {text.lockStopsRequests}
      </Button>
    </Sheet>
  );
}
