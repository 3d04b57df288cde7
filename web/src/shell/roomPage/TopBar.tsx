import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameModule } from "../../games/module.ts";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Fitted } from "../../ui/Fitted.tsx";
import { lazy } from "../../ui/Lazy.tsx";
import { RaisedHands, RaiseHand } from "./Hands.tsx";
import { YourTurn } from "./YourTurn.tsx";

const Menu = lazy(async () => (await import("./Menu.tsx")).Menu);

export function TopBar({ game }: { game: GameModule }) {
  const { room, you, seat, isRunning } = useRoom();
  const isOpen = useSignal(false);
  // It makes way for a new game, and for the podium.
  useEffect(() => {
    if (isRunning || room.showsPodium) isOpen.value = false;
  }, [room.match, room.showsPodium]);
  return (
    <header class="top-bar row">
      <YourTurn game={game} />
      {room.hands.length > 0 ? <RaisedHands /> : (
        <>
          <Fitted class="grow">{seat(you)?.name}</Fitted>
          {!room.onACall && <span class="note">{t.lobby.room(room.code)}</span>}
        </>
      )}
      {room.onACall && <RaiseHand />}
      <IconButton icon="menu" label={t.shell.menu} onClick={() => isOpen.value = true} />
      {isOpen.value && <Menu game={game} onClose={() => isOpen.value = false} />}
    </header>
  );
}
