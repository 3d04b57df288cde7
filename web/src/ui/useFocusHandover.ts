import { useLayoutEffect, useRef } from "preact/hooks";

let wasDropped = false;

/** When a screen is replaced while it holds the focus, the next one's element takes it. */
export function useFocusHandover<Target extends HTMLElement>() {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    const screen = target.current?.closest("main");
    if (wasDropped && document.activeElement === document.body) target.current?.focus();
    wasDropped = false;
    return () => void (wasDropped = screen?.contains(document.activeElement) ?? false);
  }, []);
  return target;
}
