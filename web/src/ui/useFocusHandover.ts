import { useLayoutEffect, useRef } from "preact/hooks";

let wasDropped = false;

/** When a screen is replaced while it holds the focus, the next one's element takes it. */
export function useFocusHandover<Heir extends HTMLElement>() {
  const heir = useRef<Heir>(null);
  useLayoutEffect(() => {
    const screen = heir.current?.closest("main");
    if (wasDropped && document.activeElement === document.body) heir.current?.focus();
    wasDropped = false;
    return () => void (wasDropped = screen?.contains(document.activeElement) ?? false);
  }, []);
  return heir;
}
