import { useEffect, useState } from "preact/hooks";

const AWAKE_MS = 3000;
const STIRRINGS = ["pointermove", "pointerdown", "keydown"];

/** Whether somebody has just touched the mouse, the screen or the remote. */
export function useIsPointerAwake() {
  const [isAwake, setAwake] = useState(false);
  useEffect(() => {
    let dozing: ReturnType<typeof setTimeout>;
    function wake() {
      setAwake(true);
      clearTimeout(dozing);
      dozing = setTimeout(() => setAwake(false), AWAKE_MS);
    }
    for (const type of STIRRINGS) addEventListener(type, wake);
    return () => {
      clearTimeout(dozing);
      for (const type of STIRRINGS) removeEventListener(type, wake);
    };
  }, []);
  return isAwake;
}
