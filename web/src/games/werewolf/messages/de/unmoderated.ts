import type { unmoderated as english } from "../en/unmoderated.ts";

export const unmoderated: typeof english = {
  when: (time, beat, beats) => `${time} · Schritt ${beat} von ${beats}`,
};
