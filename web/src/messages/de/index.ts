import type { messages as english } from "../en/index.ts";
import { chat } from "./chat.ts";
import { home } from "./home.ts";
import { language } from "./language.ts";
import { lobby } from "./lobby.ts";
import { refusals } from "./refusals.ts";
import { room } from "./room.ts";
import { shell } from "./shell.ts";
import { tv } from "./tv.ts";

export const messages: typeof english = {
  chat,
  home,
  language,
  lobby,
  refusals,
  room,
  shell,
  tv,
};
