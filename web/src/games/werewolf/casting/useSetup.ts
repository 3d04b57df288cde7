import type { OptionFacts, Options, Role } from "../../../protocol.gen.ts";
import { type SettingsOf, useGame } from "../../../room/useGame.ts";

export type CastSettings = SettingsOf<"millers-hollow" | "game-master">;
export type OptionValue = OptionFacts["default"] | null;

/** The choices for the next game. A change keeps any settings that only one mode has. */
export function useSetup() {
  const { settings, change, preview } = useGame<"millers-hollow" | "game-master">();
  const cast = settings.casting === "custom" ? settings.cast : preview?.cast ?? {};
  return {
    settings,
    preview,
    /** The master's made-up roles that will be dealt. */
    ownRoles: "ownRoles" in settings ? settings.ownRoles : [],
    change,
    isCast: (role: string) => Boolean(cast[role as Role] ?? preview?.cast?.[role as Role]),
    valueOf(option: OptionFacts): OptionValue {
      const value = settings.options[option.name as keyof Options];
      return value === undefined ? option.default : value;
    },
    setOption: (option: OptionFacts, value: OptionValue) =>
      change(({ options }) => ({
        options: { ...options, [option.name]: value === option.default ? undefined : value },
      })),
  };
}
