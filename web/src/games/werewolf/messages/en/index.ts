import { merge } from "../../../../messages/merge.ts";
import { roleMessages } from "../roleTables.ts";
import { classic } from "./classic.ts";
import { hollow } from "./hollow.ts";
import { hollowSetup } from "./hollowSetup.ts";
import { introduction } from "./introduction.ts";
import { master } from "./master.ts";
import { narrator } from "./narrator.ts";
import { night } from "./night.ts";
import { refusals } from "./refusals.ts";
import { roles, tables } from "./roles/index.ts";
import { story } from "./story.ts";
import { talk } from "./talk.ts";
import { timed } from "./timed.ts";
import { unmoderated } from "./unmoderated.ts";
import { unmoderatedSetup } from "./unmoderatedSetup.ts";
import { werewolf } from "./werewolf.ts";

export const messages = merge(roleMessages(roles, tables), {
  games: {
    "millers-hollow": {
      title: "Werewolf",
      players: "4 to 40 players, or you and some bots",
      blurb: "Find the wolves before they eat the village. Nobody has to moderate.",
    },
    classic: {
      title: "Classic Werewolf",
      players: "4 to 20 players",
      blurb: "Unmask the wolves before they eat the village.",
    },
    "game-master": {
      title: "Werewolf with a game master",
      players: "4 to 40 players, and you",
      blurb: "You tell the story and your phone knows the rules. 30 roles; players need no phone.",
    },
  },
  ways: { "game-master": "With a game master", classic: "Classic rules" },
  presets: {
    "first-game": {
      label: "First game",
      blurb: "Best if you are new: few roles, and no rush on the first night.",
    },
    "full-game": {
      label: "Full game",
      blurb: "More roles and a sheriff. Everyone plays: nobody has to moderate.",
    },
  },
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
  library: {
    kinds: {
      role: {
        title: "Own roles",
        save: (name: string) => `Save the role “${name}”`,
        hint: "For games with a game master.",
      },
    },
  },
});
