import { useEffect, useState } from "preact/hooks";
import type { Timer } from "../protocol.gen.ts";
import { useRoom } from "../room/context.ts";
import type { Bed } from "./beds.ts";
import { bed, play } from "./sound.ts";

const PULSE_SECONDS = 10;

export function useBed(name: Bed | null) {
  useEffect(() => {
    bed.value = name;
    return () => void (bed.value = null);
  }, [name]);
}

/** Beats once for each of a timer's last ten seconds, and gives their number meanwhile. */
export function useLastSeconds(timer?: Timer) {
  const { clock } = useRoom().connection;
  const [seconds, setSeconds] = useState(0);
  const endsAt = timer && timer.length! > PULSE_SECONDS * 1000 ? timer.endsAt : null;
  useEffect(() => {
    let alarm: ReturnType<typeof setTimeout>;
    function beat() {
      const ms = endsAt === null ? 0 : clock.msUntil(endsAt), left = Math.ceil(ms / 1000);
      setSeconds(left > PULSE_SECONDS ? 0 : left);
      if (left > 0) alarm = setTimeout(beat, ms - 1000 * Math.min(left - 1, PULSE_SECONDS) + 10);
    }
    beat();
    return () => clearTimeout(alarm);
  }, [endsAt]);
  useEffect(() => void (seconds && play("pulse")), [seconds]);
  return seconds;
}
