import type { messages as english } from "../en/index.ts";
import { grounds } from "./grounds.ts";
import { saying } from "./saying.ts";
import { voices } from "./voices.ts";

export const messages: typeof english = { grounds, saying, voices };
