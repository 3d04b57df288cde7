import { useSignal } from "@preact/signals";
import { t } from "../../messages/index.ts";
import type { RoomCommand, SeatView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { useForm } from "../../ui/useForm.ts";
import { OfferLink } from "../changingPhones/OfferLink.tsx";
import { GonePeople } from "./GonePeople.tsx";
import { MergeSeat } from "./MergeSeat.tsx";
import { KeepOut, SendHome } from "./Removal.tsx";
import { Seats, type SeatsProps } from "./Seats.tsx";

/** The seats as the host sees them: a tap opens the tools for one. */
export function EditableSeats() {
  const { room } = useRoom();
  return (
    <>
      <SeatsWithTools />
      <p class="note centred">{room.tools.length > 0 ? t.lobby.chooseSeat : t.lobby.chooseHost}</p>
      <GonePeople />
      <KeptOut />
    </>
  );
}

export function SeatsWithTools(props: SeatsProps) {
  const selected = useSignal<number | null>(null);
  const seat = useRoom().present.find(({ id }) => id === selected.value);
  const close = () => selected.value = null;
  return (
    <>
      <Seats {...props} onSelect={(id) => selected.value = id} />
      {seat && (
        <Sheet title={seat.name} onClose={close}>
          <SeatTools seat={seat} onDone={close} />
        </Sheet>
      )}
    </>
  );
}

function KeptOut() {
  const { everySeat, online, send } = useRoom();
  return (
    <>
      {everySeat.filter(({ isRemoved }) => isRemoved).map(({ id, name }) => (
        <Button
          key={id}
          disabled={!online}
          onClick={() => send({ type: "let-back", seat: id })}
        >
          {t.lobby.letBack(name)}
        </Button>
      ))}
    </>
  );
}

function SeatTools({ seat, onDone }: { seat: SeatView; onDone: () => void }) {
  const { connection, room, you, isRunning, online, send } = useRoom();
  const isGuarded = seat.id !== you && (seat.id === room.master || (isRunning && seat.online));
  // In a room without tools, players may be there without a socket.
  const canHost = seat.hasPhone && (seat.online || room.tools.length === 0);
  const form = useForm(seat.name, async (name) => {
    const problem = await connection.request({ type: "rename", seat: seat.id, name });
    if (!problem) onDone();
    return problem;
  });
  const run = async (command: RoomCommand) => await send(command) && onDone();

  return (
    <>
      {seat.id !== you && canHost && (
        <Button
          icon="crown"
          disabled={!online}
          onClick={() => run({ type: "hand-over", seat: seat.id })}
        >
          {t.lobby.makeHost(seat.name)}
        </Button>
      )}
      {room.tools.includes("rename") && (
        <form class="stack" onSubmit={form.onSubmit}>
          <TextField kind="name" label={t.lobby.newName} {...form.field} />
          <Button type="submit" disabled={!online}>{t.lobby.rename}</Button>
        </form>
      )}
      {room.keepsSeats && (seat.hasStandIn || !seat.isBot) && !isGuarded && (
        <OfferLink seat={seat} />
      )}
      {room.tools.includes("replace-with-bot") && isRunning && !seat.isBot && seat.id !== you && (
        <ConfirmButton
          label={t.lobby.replaceWithBot(seat.name)}
          warning={t.lobby.replaceWarning}
          onConfirm={() => run({ type: "replace-with-bot", seat: seat.id })}
        />
      )}
      <MergeSeat seat={seat} onDone={onDone} />
      <SendHome seat={seat} onDone={onDone} />
      <KeepOut seat={seat} onDone={onDone} />
    </>
  );
}
