import { grounds } from "./grounds.ts";
import { saying } from "./saying.ts";
import { voices } from "./voices.ts";

export const messages = { grounds, saying, voices };
