import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";

export function EndGame({ onDone }: { onDone?: () => void }) {
  const { room, isHost, send } = useRoom();
  if (!isHost || room.match === null || room.over || room.singleGame) return null;
  return (
    <ConfirmButton
      label={t.lobby.endGame}
      warning={t.lobby.endGameWarning}
      onConfirm={async () => await send({ type: "back-to-lobby" }) && onDone?.()}
    />
  );
}
