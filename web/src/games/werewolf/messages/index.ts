import { computed } from "@preact/signals";
import { addMessages } from "../../../messages/index.ts";
import { merge } from "../../../messages/merge.ts";
import { t as parts } from "../../parts/messages/index.ts";
import type { messages } from "./en/index.ts";
import { checked, type Words } from "./roleEntry.ts";

export const t = addMessages(
  parts,
  {} as typeof messages,
  import.meta.glob<object>("./*/index.ts", { import: "messages" }),
);

const words = computed(() => checked(merge(t.common, ...Object.values(t.roles))));

/** Finds a key such as "mark:seen", whichever role's entry has it. */
export const wordsFor = <Key extends keyof Words>(key: Key) => words.value[key];
