import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const announcement = signal("");

/** Has screen readers say `text` when it changes. Others may overhear: never pass a secret. */
export function useAnnouncement(text: string) {
  useEffect(() => void (announcement.value = text), [text]);
}

/** It outlives the screens, because a live region that has only just appeared stays silent. */
export function Announcer() {
  return <p class="visually-hidden" aria-live="polite" aria-atomic="true">{announcement.value}</p>;
}
