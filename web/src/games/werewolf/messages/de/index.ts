import type { messages as english } from "../en/index.ts";
import { classic } from "./classic.ts";
import { hollow } from "./hollow.ts";
import { hollowSetup } from "./casting.ts";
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
import { unmoderated } from "./unmoderated.ts";
import { unmoderatedSetup } from "./timedLobby.ts";
import { werewolf } from "./werewolf.ts";

export const messages: typeof english = {
  roles,
  common,
  classic,
  hollow,
  hollowSetup,
  introduction,
  master,
  narrator,
  night,
  story,
  talk,
  timed,

  tv: {
    werewolf: {
      deal: "Seht euch eure Karten an",
      night: "Das Dorf schläft",
      nightHint: "Was jetzt passiert, bleibt geheim.",
      day: "Das Dorf ist wach",
      dayHint: "Hört auf die Spielleitung.",
      voted: (done: number, all: number) => `Abgestimmt: ${done} von ${all}`,
    },
  },
  unmoderated,
  unmoderatedSetup,
  werewolf,
  refusals,
};
