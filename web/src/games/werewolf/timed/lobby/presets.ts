import type { SettingsOf } from "../../../../room/useGame.ts";

export const presets = {
  forNewHost: "first-game",
  usual: "full-game",
  /** Which of the two a room's settings amount to. */
  of({ casting, options, untimedFirstNight }: SettingsOf<"millers-hollow">) {
    const isFirst = casting === "simple" && options.hasSheriff === false && untimedFirstNight;
    return isFirst ? "first-game" : "full-game";
  },
} as const;
