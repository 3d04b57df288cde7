import { addMessages } from "../../../../messages/index.ts";
import { t as base } from "../../messages/index.ts";
import type { messages } from "./en/index.ts";

/** Only a device that narrates fetches these words. */
export const t = addMessages(
  base,
  {} as typeof messages,
  import.meta.glob<object>("./*/index.ts", { import: "messages" }),
);
