import { useEffect, useState } from "preact/hooks";
import { useRoom } from "./context.ts";

/** Whether the server's clock has reached this time. The component is drawn again when it does. */
export function useIsPast(serverTimeMs: number | null) {
  const { clock } = useRoom().connection;
  const [reached, setReached] = useState<number>();
  useEffect(() => {
    if (serverTimeMs === null) return;
    const alarm = setTimeout(() => setReached(serverTimeMs), clock.msUntil(serverTimeMs));
    return () => clearTimeout(alarm);
  }, [serverTimeMs]);
  return serverTimeMs !== null && (reached === serverTimeMs || clock.msUntil(serverTimeMs) === 0);
}
