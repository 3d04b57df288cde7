import { addMessages, t as shell } from "../../../messages/index.ts";
import { messages } from "./en/index.ts";

export const t = addMessages(
  shell,
  messages,
  import.meta.glob<object>(["./*/index.ts", "!./en/*"], { import: "messages" }),
);
