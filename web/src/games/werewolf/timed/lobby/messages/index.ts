import { addMessages } from "../../../../../messages/index.ts";
import { t as base } from "../../../messages/index.ts";
import type { messages } from "./en/index.ts";

/** These words are fetched with the settings, and not with the game. */
export const t = addMessages(
  base,
  {} as typeof messages,
  import.meta.glob<object>("./*/index.ts", { import: "messages" }),
);
