import { addMessages } from "../../../messages/index.ts";
import { t as parts } from "../../parts/decks/messages/index.ts";
import { messages } from "./en/index.ts";

export const t = addMessages(
  parts,
  messages,
  import.meta.glob<object>(["./*/index.ts", "!./en/*"], { import: "messages" }),
);
