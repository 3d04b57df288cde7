import type { OptionFacts, Options, Role } from "../../../protocol.gen.ts";
import { t, wordsFor } from "../messages/index.ts";
import type { OptionValue } from "./useSetup.ts";

export function optionText(option: OptionFacts) {
  const name = option.name as keyof Options;
  return {
    label: wordsFor(`option:${name}`),
    hint: wordsFor(`hint:${name}`),
    describe: wordsFor(`value:${name}`),
  };
}

export function describeValue(option: OptionFacts, value: OptionValue): string {
  if (value === null) return t.parts.noLimit;
  if (typeof value === "boolean") return value ? t.casting.on : t.casting.off;
  return optionText(option).describe?.(value as never) ?? String(value);
}

export const isRole = (topic: string): topic is Role => topic in t.roles;
