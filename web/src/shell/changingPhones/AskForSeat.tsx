import { useSignal } from "@preact/signals";
import { t } from "../../messages/index.ts";
import type { SeatRequestView, SeatView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { useIsPast } from "../../room/useIsPast.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { PeopleTiles } from "../seats/PeopleTiles.tsx";
import { usePeople } from "../seats/usePeople.ts";
import "./changingPhones.css";

interface AskForSeatProps {
  /** The seat whose name the person has just typed. */
  namesake?: SeatView;
  onClose: () => void;
}

/** Lets a player on a new phone or browser ask the host for their old seat. */
export function AskForSeat({ namesake, onClose }: AskForSeatProps) {
  const { connection, room, online, send } = useRoom();
  const seats = usePeople();
  const [latest] = room.seatRequests;
  const request = useIsPast(latest?.lapsesAt ?? null) ? undefined : latest;
  const hasAsked = useSignal(false);
  const text = t.room.changingPhones;

  async function ask(seat: number) {
    const tag = String(1000 + crypto.getRandomValues(new Uint32Array(1))[0]! % 9000);
    if (await send({ type: "ask-for-seat", seat, tag })) hasAsked.value = true;
  }

  const ended = connection.standing.value?.isRequestDeclined ? text.declined : text.lapsed;
  const invitation = namesake ? text.namesake(namesake.name) : text.whoAreYou;
  return (
    <Sheet title={namesake ? text.isThatYou : text.alreadyPlaying} onClose={onClose}>
      <div class="stack" role="status">
        {request ? <Waiting request={request} /> : <p>{hasAsked.value ? ended : invitation}</p>}
      </div>
      {namesake
        ? !request && (
          <>
            <Button look="primary" disabled={!online} onClick={() => ask(namesake.id)}>
              {text.thatIsMe}
            </Button>
            <Button onClick={onClose}>{text.notMe}</Button>
          </>
        )
        : (
          <PeopleTiles
            label={t.lobby.people}
            people={seats}
            selected={request ? [request.seat] : []}
            onSelect={ask}
          />
        )}
    </Sheet>
  );
}

function Waiting({ request }: { request: SeatRequestView }) {
  const { room, isRunning, seat } = useRoom();
  const text = t.room.changingPhones;
  if (isRunning && request.seat === room.master) return <p>{text.mastersSeat}</p>;
  return (
    <>
      <p>
        {request.seat === room.host
          ? text.hostsSeat
          : text.showTag(seat(room.host)?.name ?? t.lobby.host)}
      </p>
      <p class="seat-tag">{request.tag}</p>
      {request.followsAfterGame
        ? <p class="panel">{text.youFollowAfterGame}</p>
        : isRunning && seat(request.seat)?.online && <p class="note">{text.closeOldPhone}</p>}
    </>
  );
}
