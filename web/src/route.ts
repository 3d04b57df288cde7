import { computed, signal } from "@preact/signals";

const FROM_THIS_PAGE = "navigated";

const address = signal(new URL(location.href));
addEventListener("popstate", () => address.value = new URL(location.href));

/** The room that the address names, or null outside a room. */
export const roomCode = computed(() => {
  const code = address.value.pathname.match(/^\/r\/([^/]+)/)?.[1]?.replace(/%3A/i, ":");
  if (!code) return null;
  // A room made over another protocol can have a prefix, and is then known in lower case.
  return code.includes(":") ? code.toLowerCase() : code.toUpperCase();
});

/** Whether the address is that of the room's shared screen. */
export const isTv = computed(() => /^\/r\/[^/]+\/tv\/?$/i.test(address.value.pathname));

/** The past game that the address names: empty for the list of them, and null elsewhere. */
export const pastGameId = computed(() => address.value.searchParams.get("past"));

const HOME_SCREENS = ["host", "alone", "tv", "welcome", "library", "account"] as const;

/** Which of the screens beside the home page the address names, if any. */
export const homeScreen = computed(() =>
  HOME_SCREENS.find((name) => address.value.searchParams.has(name))
);

export const roomPath = (code: string) => `/r/${encodeURIComponent(code).replace("%3A", ":")}`;

export const pastPath = (id = "") => `/?past=${encodeURIComponent(id)}`;

export function navigate(to: string) {
  history.pushState(FROM_THIS_PAGE, "", to);
  address.value = new URL(location.href);
}

/** The browser's Back then skips the screen that is being left. */
export function replaceWith(to: string) {
  history.replaceState(null, "", to);
  address.value = new URL(location.href);
}

/** Goes to the screen that led here, or to `otherwise` if this one was opened by its address. */
export function goBackOr(otherwise: string) {
  if (history.state === FROM_THIS_PAGE) history.back();
  else replaceWith(otherwise);
}

export const goBack = () => goBackOr("/");

/** A link that moves a seat keeps its token in the fragment, which no server or proxy logs. */
export const seatFragment = (token: string) => `#seat=${token}`;

export const seatToken = computed(() => address.value.hash.match(/^#seat=(\w+)$/)?.[1]);

export const welcomeFragment = computed(() => address.value.hash.match(/^#key=(\w+)$/)?.[1]);

export function dropFragment() {
  history.replaceState(history.state, "", location.pathname);
  address.value = new URL(location.href);
}
