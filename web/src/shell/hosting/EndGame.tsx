import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";

export function EndGame({ onDone }: { onDone?: () => void }) {
  const { room, isHost, isRunning, send } = useRoom();
  if (!isHost || !isRunning || !room.tools.includes("back-to-lobby")) return null;
  return (
    <ConfirmButton
      label={t.lobby.endGame}
      warning={t.lobby.endGameWarning}
      onConfirm={async () => await send({ type: "back-to-lobby" }) && onDone?.()}
    />
  );
}
