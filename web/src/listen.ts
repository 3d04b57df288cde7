/** Adds a listener until `end` is aborted. An old TV ignores a listener's own `signal`. */
export function listen<Kind extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Kind) => unknown,
  end: AbortSignal,
) {
  target.addEventListener(type, listener as EventListener);
  end.addEventListener("abort", () => target.removeEventListener(type, listener as EventListener));
}
