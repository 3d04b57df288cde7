import { useLayoutEffect, useRef } from "preact/hooks";

let wasDropped = false;

/** A ref for the element that takes the focus, if the previous screen had it when it closed. */
export function useFocusHandover<Target extends HTMLElement>() {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    const screen = target.current?.closest("main");
    if (wasDropped && document.activeElement === document.body) focusQuietly(target.current);
    wasDropped = false;
    return () => void (wasDropped = screen?.contains(document.activeElement) ?? false);
  }, []);
  return target;
}

/** A ring is for those who have moved the focus themselves. */
function focusQuietly(target: HTMLElement | null) {
  if (!target) return;
  target.style.outline = "none";
  target.addEventListener("blur", () => target.style.outline = "", { once: true });
  target.focus();
}
