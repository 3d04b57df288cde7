import type { messages as english } from "../en/index.ts";
import { awards } from "./awards.ts";
import { casting } from "./casting.ts";
import { classic } from "./classic.ts";
import { introduction } from "./introduction.ts";
import { master } from "./master.ts";
import { narrator } from "./narrator.ts";
import { night } from "./night.ts";
import { refusals } from "./refusals.ts";
import { common } from "./roles/common.ts";
import { roles } from "./roles/index.ts";
import { story } from "./story.ts";
import { talk } from "./talk.ts";
import { timed } from "./timed.ts";
import { trials } from "./trials.ts";
import { werewolf } from "./werewolf.ts";

export const messages: typeof english = {
  roles,
  common,
  awards,
  casting,
  classic,
  introduction,
  master,
  narrator,
  night,
  refusals,
  story,
  talk,
  timed,
  trials,
  werewolf,
};
