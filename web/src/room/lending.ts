import { signal } from "@preact/signals";

/** The host's device is in another player's hands, so it must not ask the host's questions. */
export const isLentOut = signal(false);
