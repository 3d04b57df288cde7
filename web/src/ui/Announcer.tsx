import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const announcement = signal("");

/** Has screen readers say `text` when it changes. Others may overhear: never pass a secret. */
export function useAnnouncement(text: string) {
  useEffect(() => void (announcement.value = text), [text]);
}

/** Always on the page, because screen readers ignore a live region that has just appeared. */
export function Announcer() {
  return <p class="visually-hidden" aria-live="polite" aria-atomic="true">{announcement.value}</p>;
}
