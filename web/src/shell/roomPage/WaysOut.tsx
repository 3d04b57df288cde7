import { account } from "../../live/identity.ts";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { navigate } from "../../route.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { lastRoom } from "../memory.ts";

/** The other pages, for which the seat is kept, and leaving the room. */
export function WaysOut() {
  const { room, isRunning, send } = useRoom();
  const warningInAGame = room.abilities.bots ? t.lobby.leaveToBotWarning : t.lobby.leaveGameWarning;

  async function leave() {
    if (!await send({ type: "leave" })) return;
    lastRoom.set(null);
    navigate("/");
  }

  return (
    <>
      <div class="button-pair">
        <Button look="quiet" onClick={() => navigate("/")}>{t.shell.home}</Button>
        <Button look="quiet" onClick={() => navigate("/?library")}>{t.library.title}</Button>
        <Button look="quiet" onClick={() => navigate("/?account")}>
          {account.value ? t.account.title : t.account.signIn}
        </Button>
      </div>
      {!room.hasClosed && (
        <>
          <p class="note centred">{t.lobby.seatStays}</p>
          <ConfirmButton
            label={t.lobby.leave}
            warning={isRunning ? warningInAGame : t.lobby.leaveWarning}
            onConfirm={leave}
          />
        </>
      )}
    </>
  );
}
