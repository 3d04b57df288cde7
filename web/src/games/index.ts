import type { FunctionComponent } from "preact";
import { merge } from "../messages/merge.ts";
import type { GameName } from "../protocol.gen.ts";
import type { SettingsOf } from "../room/useGame.ts";
import type { Shape } from "../ui/shapes.ts";
import { emblem as impostor } from "./impostor/emblem.ts";
import { messages as impostorMessages } from "./impostor/messages/en/index.ts";
import type { GameModule } from "./module.ts";
import { messages as partsMessages } from "./parts/messages/en/index.ts";
import { emblem as taboo } from "./taboo/emblem.ts";
import { messages as tabooMessages } from "./taboo/messages/en/index.ts";
import { cupid, seer, werewolf } from "./werewolf/art/emblems.ts";
import { presets } from "./werewolf/hollow/unmoderated/setup/presets.ts";
import { messages as werewolfMessages } from "./werewolf/messages/en/index.ts";

/** The English of every game. Its other languages are found in the folders next to `en/`. */
export const GAME_MESSAGES = merge(
  partsMessages,
  werewolfMessages,
  tabooMessages,
  impostorMessages,
);

export type { GameName };
export type PresetName = keyof typeof GAME_MESSAGES.presets;

interface TvModule {
  TvScreen: FunctionComponent;
  /** The same words and sounds without the picture, for a phone that stands in for the TV. */
  Voice: FunctionComponent;
  /** Who will play, in the lobby. Without it, the guests are listed. */
  TvGuests?: FunctionComponent;
}

interface GameEntry {
  emblem: readonly Shape[];
  /** The game inside which the chooser offers this one, under its label in `ways`. */
  wayToPlay?: GameName;
  /** The server's presets for beginners and for everyone else, and which one a room has. */
  presets?: {
    forNewHost: PresetName;
    usual: PresetName;
    of(settings: SettingsOf<GameName>): PresetName;
  };
  load: () => Promise<{ game: GameModule }>;
  /** The game on the shared screen. */
  loadTv: () => Promise<TvModule>;
}

/** Every game, under the name that the server gives it. A game's code is fetched when needed. */
export const GAMES: Record<GameName, GameEntry> = {
  "millers-hollow": {
    emblem: werewolf,
    presets,
    load: () => import("./werewolf/hollow/unmoderated/index.tsx"),
    loadTv: () => import("./werewolf/tv/TvScreen.tsx"),
  },
  "game-master": {
    emblem: seer,
    wayToPlay: "millers-hollow",
    load: () => import("./werewolf/hollow/master/index.tsx"),
    loadTv: () => import("./werewolf/hollow/master/GameMasterTv.tsx"),
  },
  classic: {
    emblem: cupid,
    wayToPlay: "millers-hollow",
    load: () => import("./werewolf/classic/index.tsx"),
    loadTv: () => import("./werewolf/tv/TvScreen.tsx"),
  },
  taboo: {
    emblem: taboo,
    load: () => import("./taboo/index.ts"),
    loadTv: () => import("./taboo/tv/TvScreen.tsx"),
  },
  impostor: {
    emblem: impostor,
    load: () => import("./impostor/index.tsx"),
    loadTv: () => import("./impostor/TvScreen.tsx"),
  },
};

export const GAME_NAMES = Object.keys(GAMES) as [GameName, ...GameName[]];

export const mainGameOf = (game: GameName) => GAMES[game].wayToPlay ?? game;
