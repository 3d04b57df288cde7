import { useId } from "preact/hooks";
import { explain } from "../messages/index.ts";
import { Button } from "../ui/Button.tsx";
import { useRoom } from "./context.ts";

/** Starts the next game, or says what stands in its way. */
export function StartButton({ label }: { label: string }) {
  const { room, online, send } = useRoom();
  const reasonId = useId();
  return (
    <>
      {room.obstacle && <p id={reasonId} class="note centred">{explain(room.obstacle)}</p>}
      <Button
        look="primary"
        disabled={!online || room.obstacle !== null}
        describedBy={room.obstacle ? reasonId : undefined}
        onClick={() => send({ type: "start" })}
      >
        {label}
      </Button>
    </>
  );
}
