import { computed, signal } from "@preact/signals";

const path = signal(location.pathname);
addEventListener("popstate", () => path.value = location.pathname);

/** The room that the address names, or null on the home screen. */
export const roomCode = computed(() =>
  path.value.match(/^\/r\/([^/]+)/)?.[1]?.toUpperCase() ?? null
);

export const roomPath = (code: string) => `/r/${encodeURIComponent(code)}`;

export function navigate(to: string) {
  history.pushState(null, "", to);
  path.value = location.pathname;
}
