import type { Timer as StepTimer } from "../protocol.gen.ts";
import { Timer } from "../ui/Timer.tsx";
import { useRoom } from "./context.ts";

/** The time left in a game's step, by the server's clock. An untimed step shows nothing. */
export function Countdown({ timer: { endsAt, left, length } }: { timer: StepTimer }) {
  const { clock } = useRoom().connection;
  if (endsAt !== null) {
    return <Timer msLeft={() => clock.msUntil(endsAt)} msInAll={length} paused={false} />;
  }
  return left === null ? null : <Timer msLeft={() => left} paused />;
}
