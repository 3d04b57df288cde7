import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";

/** A game master can pass the console to anyone who does not play. */
export function PassConsole() {
  const { room, you, seat, send } = useRoom();
  if (you !== room.master) return null;
  const text = t.room.passConsole;
  return (
    <>
      {room.consoleHeirs.map((id) => (
        <ConfirmButton
          key={id}
          label={text.label(seat(id)!.name)}
          warning={text.warning}
          onConfirm={() => send({ type: "pass-console", seat: id })}
        />
      ))}
    </>
  );
}
