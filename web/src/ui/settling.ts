/**
 * For a moment after the page puts something new under the finger, it is settling, and takes no
 * taps. Such a tap was meant for what was there before: it is the second half of a double tap, or
 * it came too late. Nothing is disabled, so scrolling works and the keyboard keeps its focus.
 */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** A click that comes this soon after a finger is lifted belongs to the same touch. */
export const ECHO_MS = 300;

export const isSettling = signal(false);
let ending: ReturnType<typeof setTimeout> | undefined;

/** The latest touch is stray if the page was settling at any time during it. */
let touch = { isStray: false, liftedAt: -Infinity };
const swallowedPointers = new Set<number>();

export const settlingMs = () =>
  Number(getComputedStyle(document.documentElement).getPropertyValue("--settling-ms"));

export function settle() {
  const ms = settlingMs();
  if (!ms) return;
  if (touch.liftedAt === Infinity) touch.isStray = true;
  isSettling.value = true;
  clearTimeout(ending);
  ending = setTimeout(() => isSettling.value = false, ms);
}

/** Settles when the component appears or goes, and whenever `question` changes. */
export function useSettling(question?: string | number | boolean) {
  useLayoutEffect(() => {
    settle();
    return settle;
  }, [question]);
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onDown(event: PointerEvent) {
  touch = { isStray: isSettling.value, liftedAt: Infinity };
  if (!touch.isStray) return;
  swallowedPointers.add(event.pointerId);
  swallow(event);
}

// Whatever saw a finger come down must see it lifted, or a held cover would stay open.
function onUp(event: PointerEvent) {
  touch.liftedAt = event.timeStamp;
  if (swallowedPointers.delete(event.pointerId)) swallow(event);
}

function onMouse(event: MouseEvent) {
  const isFromKeyboard = event.detail === 0;
  const endsStrayTouch = touch.isStray && event.timeStamp - touch.liftedAt < ECHO_MS;
  if (!isFromKeyboard && (isSettling.value || endsStrayTouch)) swallow(event);
}

/** Catches stray taps before any element sees them. */
export function swallowStrayTaps() {
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("pointercancel", onUp, true);
  addEventListener("mousedown", onMouse, true);
  addEventListener("click", onMouse, true);
}
