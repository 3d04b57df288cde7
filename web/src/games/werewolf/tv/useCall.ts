import { useLayoutEffect, useRef } from "preact/hooks";
import { inTurn } from "../../../messages/inTurn.ts";
import { useMarksPassed } from "../../../room/useMarksPassed.ts";
import { isSoundOn } from "../../../tv/sound.ts";
import { speak, stopSpeaking } from "../../../tv/voice.ts";
import type { TimedLine } from "./calls.ts";
import { t } from "./messages/index.ts";

/** The line that a call has reached. Once the calls stop, it has everybody open their eyes. */
export function useCall(lines: TimedLine[] | undefined, turn: number) {
  const passed = useMarksPassed(lines?.map(({ at }) => at) ?? []);
  const isCalling = lines !== undefined, wasCalling = useRef(false);
  useLayoutEffect(() => {
    if (wasCalling.current && isSoundOn.peek()) {
      stopSpeaking();
      speak(inTurn(t.calling.openEyes, turn));
    }
    wasCalling.current = isCalling;
  }, [isCalling]);
  return lines?.[passed - 1];
}
