import { t } from "../../messages/index.ts";
import type { RoomView, SeatView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";

interface RemovalProps {
  seat: SeatView;
  onDone: () => void;
}

export function SendHome({ seat, onDone }: RemovalProps) {
  const { room, you, isRunning, send } = useRoom();
  if (!room.tools.includes("send-home") || seat.id === you) return null;
  const isPerson = seat.hasStandIn || !seat.isBot;
  const text = t.lobby;
  return (
    <div class="list">
      <ConfirmButton
        label={isPerson ? text.goneHome : text.remove(seat.name)}
        warning={isRunning ? text.leavesGame(seat.name) : text.leavesTable(seat.name)}
        onConfirm={async () => await send({ type: "send-home", seat: seat.id }) && onDone()}
      />
      {isPerson && <p class="note centred">{text.goneHomeHint}</p>}
    </div>
  );
}

export const canKeepOut = (room: RoomView, seat: SeatView) =>
  room.tools.includes("remove-seat") && (seat.hasPhone || seat.hasStandIn) &&
  seat.id !== room.host && seat.id !== room.maker;

export function KeepOut({ seat, onDone }: RemovalProps) {
  const { room, isRunning, send } = useRoom();
  if (!canKeepOut(room, seat)) return null;
  const text = t.lobby;
  const warning = text.keepOutWarning(seat.name);
  return (
    <div class="list">
      <ConfirmButton
        label={text.keepOut}
        warning={isRunning && !seat.left ? `${text.leavesGame(seat.name)} ${warning}` : warning}
        onConfirm={async () => await send({ type: "remove-seat", seat: seat.id }) && onDone()}
      />
      <p class="note centred">{text.keepOutHint}</p>
    </div>
  );
}
