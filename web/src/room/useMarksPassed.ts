import { useEffect, useMemo, useState } from "preact/hooks";
import { useRoom } from "./context.ts";

const LOOK_EVERY_MS = 100;

/** How many of these moments have come. Each frame sets the clock, but this never goes back. */
export function useMarksPassed(moments: readonly number[]) {
  const { clock } = useRoom().connection;
  const count = () => moments.filter((at) => clock.msUntil(at) < 1).length;
  const marks = useMemo(() => ({ passed: 0 }), [moments.join()]), [, redraw] = useState({});
  marks.passed = Math.max(marks.passed, count());
  useEffect(() => {
    if (moments.length === 0) return;
    const looking = setInterval(() => count() > marks.passed && redraw({}), LOOK_EVERY_MS);
    return () => clearInterval(looking);
  }, [marks]);
  return marks.passed;
}
