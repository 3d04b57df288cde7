import { useSignal } from "@preact/signals";
import { t } from "../messages/index.ts";
import { useRoom } from "../room/context.ts";
import { navigate } from "../route.ts";
import { Button } from "../ui/Button.tsx";
import { CarefulButton } from "../ui/CarefulButton.tsx";
import { lastRoom } from "./memory.ts";
import { Seats } from "./Seats.tsx";

/** Who is in the room, with the host's tools and the way out. */
export function People() {
  const { room, isHost, present, send } = useRoom();
  const running = room.match !== null && !room.over;

  async function leave() {
    if (!await send({ type: "leave" })) return;
    lastRoom.set(null);
    navigate("/");
  }

  return (
    <>
      {isHost && present.length > 1 ? <HandOver /> : <Seats />}
      {isHost && running && !room.singleGame && (
        <CarefulButton
          label={t.lobby.endGame}
          warning={t.lobby.endGameWarning}
          onConfirm={() => send({ type: "back-to-lobby" })}
        />
      )}
      <CarefulButton
        label={t.lobby.leave}
        warning={running ? t.lobby.leaveGameWarning : t.lobby.leaveWarning}
        onConfirm={leave}
      />
    </>
  );
}

function HandOver() {
  const { present, online, send } = useRoom();
  const selected = useSignal<number | null>(null);
  const heir = present.find((seat) => seat.id === selected.value);
  return (
    <>
      <Seats selected={heir?.id} onSelect={(seat) => selected.value = seat} />
      <Button
        icon="crown"
        disabled={!online || !heir}
        onClick={() => heir && send({ type: "hand-over", seat: heir.id })}
      >
        {heir ? t.lobby.makeHost(heir.name) : t.lobby.chooseHost}
      </Button>
    </>
  );
}
