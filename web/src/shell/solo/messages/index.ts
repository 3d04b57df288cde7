import { addMessages, t as base } from "../../../messages/index.ts";
import type { messages } from "./en/index.ts";

/** Only somebody who plays alone fetches these words. */
export const t = addMessages(
  base,
  {} as typeof messages,
  import.meta.glob<object>("./*/index.ts", { import: "messages" }),
);
