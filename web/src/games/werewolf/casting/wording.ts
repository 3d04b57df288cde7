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
  if (typeof value === "boolean") return value ? t.hollowSetup.on : t.hollowSetup.off;
  return optionText(option).describe?.(value as never) ?? String(value);
}

/** The name of a role, of a group that wakes together, or of another topic of the rules. */
export function topicName(topic: string): string {
  return wordsFor(`topic:${topic}`) ?? t.roles[topic as Role].name;
}

export const isRole = (topic: string): topic is Role => topic in t.roles;
