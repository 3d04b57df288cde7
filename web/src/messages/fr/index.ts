import type { en } from "../en/index.ts";
import { chat } from "./chat.ts";
import { classic } from "./classic.ts";
import { evening } from "./evening.ts";
import { games } from "./games.ts";
import { hollowSetup } from "./hollowSetup.ts";
import { hollow } from "./hollow.ts";
import { home } from "./home.ts";
import { language } from "./language.ts";
import { lobby } from "./lobby.ts";
import { master } from "./master.ts";
import { refusals } from "./refusals.ts";
import { shell } from "./shell.ts";
import { story } from "./story.ts";
import { taboo } from "./taboo.ts";
import { tabooSetup } from "./tabooSetup.ts";
import { tv } from "./tv.ts";
import { unmoderatedSetup } from "./unmoderatedSetup.ts";
import { unmoderated } from "./unmoderated.ts";
import { werewolf } from "./werewolf.ts";

export const fr: typeof en = {
  shell,
  language,
  home,
  lobby,
  chat,
  evening,
  games,
  refusals,
  werewolf,
  classic,
  hollow,
  master,
  unmoderated,
  hollowSetup,
  unmoderatedSetup,
  tabooSetup,
  taboo,
  tv,
  story,
};
