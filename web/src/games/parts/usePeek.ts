import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

const HOLD_MS = 350;
const TAP_SHOWS_MS = 8000;
/** A click that comes this soon after a finger is lifted belongs to the same touch. */
const ECHO_MS = 300;

/**
 * Lifts a cover while a button is held, or for a few seconds after it is tapped.
 * Spread `cover` on that button, and `secret` on what it reveals, which a tap hides again.
 */
export function usePeek() {
  const open = useSignal(false);
  const touch = useRef({ downAt: -Infinity, upAt: -Infinity });
  const closing = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  function close() {
    clearTimeout(closing.current);
    open.value = false;
  }

  function openBriefly() {
    open.value = true;
    closing.current = setTimeout(close, TAP_SHOWS_MS);
  }

  useEffect(() => {
    document.addEventListener("visibilitychange", close);
    return () => {
      document.removeEventListener("visibilitychange", close);
      close();
    };
  }, []);

  // Keyboards and screen readers send clicks without pointer events.
  function onClick(event: MouseEvent) {
    if (event.timeStamp - touch.current.upAt < ECHO_MS) return;
    if (open.value) close();
    else openBriefly();
  }

  const cover = {
    onClick,
    onPointerDown(event: PointerEvent) {
      // With the pointer captured, a finger that slides off the button still closes the cover.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      touch.current.downAt = event.timeStamp;
      open.value = true;
    },
    onPointerUp(event: PointerEvent) {
      touch.current.upAt = event.timeStamp;
      if (event.timeStamp - touch.current.downAt > HOLD_MS) close();
      else openBriefly();
    },
    onPointerCancel: close,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  const secret = { onClick, onPointerDown: () => touch.current.upAt = -Infinity };
  return { open: open.value, cover, secret };
}
