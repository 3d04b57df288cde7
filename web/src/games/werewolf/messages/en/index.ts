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

export const messages = {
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

  /** The shared screen and its narrator. */
  tv: {
    werewolf: {
      deal: "Look at your cards",
      night: "The village sleeps",
      nightHint: "Whatever happens now happens in secret.",
      day: "The village is awake",
      dayHint: "Listen to the game master.",
      voted: (done: number, all: number) => `Voted: ${done} of ${all}`,
    },
  },
  unmoderated,
  unmoderatedSetup,
  werewolf,
  refusals,
};
