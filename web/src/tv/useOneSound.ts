import { useEffect } from "preact/hooks";
import { isSoundOn } from "./sound.ts";

/** Of a browser's tabs in one room, only the last to turn its sound on is heard. */
export function useOneSound(code: string | null, giveWay: () => void) {
  useEffect(() => {
    if (!code) return;
    const tabs = new BroadcastChannel(`parlour.sound.${code}`);
    tabs.onmessage = giveWay;
    const stop = isSoundOn.subscribe((isOn) => isOn && tabs.postMessage("on"));
    return () => {
      stop();
      tabs.close();
    };
  }, [code]);
}
