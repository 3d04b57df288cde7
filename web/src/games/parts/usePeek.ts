import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ECHO_MS } from "../../ui/settling.ts";

const HOLD_MS = 350;
const TAP_SHOWS_MS = 8000;

type Opener = "hold" | "tap" | "keys" | "page";

/**
 * Lifts a cover while a button is held, or for a few seconds after it is tapped. Opened by keyboard
 * or screen reader, the secret takes the focus and stays until it is closed.
 * Spread `cover` on that button, and `secret` on what it reveals, which a tap hides again.
 */
export function usePeek() {
  const openedBy = useSignal<Opener | null>(null);
  const touch = useRef({ downAt: -Infinity, upAt: -Infinity });
  const closing = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const button = useRef<HTMLButtonElement>(null);
  const shown = useRef<HTMLDivElement>(null);

  function open(opener: Opener) {
    clearTimeout(closing.current);
    openedBy.value = opener;
    if (opener === "tap" || opener === "page") closing.current = setTimeout(close, TAP_SHOWS_MS);
  }

  function close() {
    clearTimeout(closing.current);
    if (shown.current?.contains(document.activeElement)) button.current?.focus();
    openedBy.value = null;
  }

  /** Opens it for a few seconds, or gives it those seconds anew. */
  function show() {
    if (openedBy.value !== "hold" && openedBy.value !== "keys" && !document.hidden) open("page");
  }

  useEffect(() => {
    document.addEventListener("visibilitychange", close);
    return () => {
      document.removeEventListener("visibilitychange", close);
      clearTimeout(closing.current);
    };
  }, []);

  useLayoutEffect(() => {
    if (openedBy.value === "keys") shown.current?.focus();
  }, [openedBy.value]);

  // Keyboards and screen readers send clicks without pointer events.
  function onClick(event: MouseEvent) {
    if (event.timeStamp - touch.current.upAt < ECHO_MS) return;
    if (openedBy.value) close();
    else open("keys");
  }

  function onKeyDown(event: KeyboardEvent) {
    const isOnSecret = event.target === shown.current;
    if (event.key !== "Escape" && !(event.key === "Enter" && isOnSecret)) return;
    // The button gets the focus back, and the same key would press it.
    event.preventDefault();
    close();
  }

  const cover = {
    ref: button,
    "aria-expanded": openedBy.value !== null,
    onClick,
    onKeyDown,
    onPointerDown(event: PointerEvent) {
      if (isSimulated(event)) return;
      // With the pointer captured, a finger that slides off the button still closes the cover.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      touch.current.downAt = event.timeStamp;
      open("hold");
    },
    onPointerUp(event: PointerEvent) {
      if (openedBy.value !== "hold") return;
      touch.current.upAt = event.timeStamp;
      if (event.timeStamp - touch.current.downAt > HOLD_MS) close();
      else open("tap");
    },
    onPointerCancel: close,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  const secret = {
    ref: shown,
    tabIndex: 0,
    onClick,
    onKeyDown,
    onPointerDown: () => touch.current.upAt = -Infinity,
    onScroll: show,
  };
  return {
    open: openedBy.value !== null,
    cover,
    secret,
    isOpenedByHand: openedBy.value !== null && openedBy.value !== "page",
    show,
    close,
  };
}

export type Peek = ReturnType<typeof usePeek>;

/** Some screen readers act out a press before their click: one with no size or no pressure. */
function isSimulated({ width, height, pressure, pointerType }: PointerEvent) {
  const isTalkBack = /Android/.test(navigator.userAgent) && pointerType === "mouse" &&
    pressure === 0;
  return isTalkBack || (width < 1 && height < 1);
}
