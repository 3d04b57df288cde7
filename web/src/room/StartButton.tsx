import { useId } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { useRoom } from "./context.ts";
import { useObstacle } from "./useObstacle.ts";

/** Starts the next game, or says what stands in its way. */
export function StartButton({ label }: { label: string }) {
  const { online, send } = useRoom();
  const obstacle = useObstacle();
  const reasonId = useId();
  return (
    <>
      {obstacle && <p id={reasonId} class="note centred">{obstacle}</p>}
      <Button
        look="primary"
        disabled={!online || obstacle !== null}
        describedBy={obstacle ? reasonId : undefined}
        onClick={() => send({ type: "start" })}
      >
        {label}
      </Button>
    </>
  );
}
