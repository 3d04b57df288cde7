import { useSignal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { Button } from "../../../../ui/Button.tsx";
import { useSettling } from "../../../../ui/settling.ts";
import { t } from "../../messages/index.ts";

const LEFT_ALONE_MS = 20_000;
const SIGNS_OF_USE = ["pointerdown", "keydown", "scroll"];

/** Whether secrets need no cover: all eyes are closed, or the master has lifted one already. */
export const IsPrivate = createContext(false);

/** A cover that closes by itself, once the screen is left alone or locked. */
export function useCover() {
  const isPrivate = useContext(IsPrivate), isLifted = useSignal(false);
  const lower = () => void (isLifted.value = false);
  useSettling(isLifted.value);
  useLayoutEffect(() => {
    if (!isLifted.value) return;
    let closing = setTimeout(lower, LEFT_ALONE_MS);
    function putOff() {
      clearTimeout(closing);
      closing = setTimeout(lower, LEFT_ALONE_MS);
    }
    for (const sign of SIGNS_OF_USE) document.addEventListener(sign, putOff, true);
    document.addEventListener("visibilitychange", lower);
    return () => {
      clearTimeout(closing);
      for (const sign of SIGNS_OF_USE) document.removeEventListener(sign, putOff, true);
      document.removeEventListener("visibilitychange", lower);
    };
  }, [isLifted.value]);
  return {
    isCovered: !isPrivate && !isLifted.value,
    lift: () => void (isLifted.value = true),
    lower: isPrivate ? undefined : lower,
  };
}

/** Keeps its children out of the document while somebody may be looking. */
export function Covered({ children }: { children: ComponentChildren }) {
  const { isCovered, lift } = useCover();
  if (!isCovered) return <IsPrivate.Provider value>{children}</IsPrivate.Provider>;
  return (
    <>
      <p class="note centred">{t.master.cover.hint}</p>
      <Button look="primary" icon="eye" onClick={lift}>{t.master.cover.lift}</Button>
    </>
  );
}
