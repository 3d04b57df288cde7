import { addMessages } from "../../../../../messages/index.ts";
import { t as base } from "../../../messages/index.ts";
import type { messages } from "./en/index.ts";

/** These words are fetched only for a game in which statements are made. */
export const t = addMessages(
  base,
  {} as typeof messages,
  import.meta.glob<object>("./*/index.ts", { import: "messages" }),
);
