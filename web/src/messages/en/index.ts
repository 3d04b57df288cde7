import { chat } from "./chat.ts";
import { evening } from "./evening.ts";
import { home } from "./home.ts";
import { language } from "./language.ts";
import { lobby } from "./lobby.ts";
import { refusals } from "./refusals.ts";
import { shell } from "./shell.ts";
import { tv } from "./tv.ts";

export const messages = { chat, evening, home, language, lobby, refusals, shell, tv };
