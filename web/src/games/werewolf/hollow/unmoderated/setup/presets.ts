import type { UnmoderatedSettings } from "../../../../../protocol.gen.ts";

export const presets = {
  forNewHost: "first-game",
  usual: "full-game",
  /** Which of the two a room's settings amount to. */
  of(settings: unknown) {
    const { casting, options, untimedFirstNight } = settings as UnmoderatedSettings;
    const isFirst = casting === "simple" && options.hasSheriff === false && untimedFirstNight;
    return isFirst ? "first-game" : "full-game";
  },
} as const;
