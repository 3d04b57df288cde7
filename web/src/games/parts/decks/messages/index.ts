import { addMessages } from "../../../../messages/index.ts";
import { t as base } from "../../messages/index.ts";
import { messages } from "./en/index.ts";

/** Only a game that is played with decks fetches these words. */
export const t = addMessages(
  base,
  messages,
  import.meta.glob<object>(["./*/index.ts", "!./en/*"], { import: "messages" }),
);
