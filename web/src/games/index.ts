import type { FunctionComponent } from "preact";
import { translated } from "../messages/index.ts";
import type { GameName } from "../protocol.gen.ts";
import type { Shape } from "../ui/shapes.ts";
import { emblem as impostor } from "./impostor/emblem.ts";
import type { GameModule, SoloModule } from "./module.ts";
import { emblem as taboo } from "./taboo/emblem.ts";
import { cupid, seer, werewolf } from "./werewolf/art/emblems.ts";

export type { GameName };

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
  /** The host chooses it as one of that game's casts, and the chooser does not list it. */
  isACast?: boolean;
  /** The server's preset for a host who is new to the game. */
  forNewHost?: string;
  load: () => Promise<{ game: GameModule }>;
  /** The game on the shared screen. */
  loadTv: () => Promise<TvModule>;
}

const timedWerewolf = {
  load: () => translated(import("./werewolf/timed/index.tsx")),
  loadTv: () => translated(import("./werewolf/timed/TvScreen.tsx")),
};

/** Every game, under the name that the server gives it. A game's code is fetched when needed. */
export const GAMES: Record<GameName, GameEntry> = {
  "millers-hollow": {
    emblem: werewolf,
    forNewHost: "first-game",
    ...timedWerewolf,
  },
  "game-master": {
    emblem: seer,
    wayToPlay: "millers-hollow",
    load: () => translated(import("./werewolf/master/index.tsx")),
    loadTv: () => translated(import("./werewolf/master/TvScreen.tsx")),
  },
  classic: {
    emblem: cupid,
    isACast: true,
    wayToPlay: "millers-hollow",
    ...timedWerewolf,
  },
  taboo: {
    emblem: taboo,
    load: () => translated(import("./taboo/index.ts")),
    loadTv: () => translated(import("./taboo/tv/TvScreen.tsx")),
  },
  impostor: {
    emblem: impostor,
    load: () => translated(import("./impostor/index.tsx")),
    loadTv: () => translated(import("./impostor/TvScreen.tsx")),
  },
};

/** The game that "Play alone" starts. */
export const SOLO = {
  game: "millers-hollow" as GameName,
  load: (): Promise<SoloModule> => translated(import("./werewolf/timed/lobby/solo.tsx")),
};

export const GAME_NAMES = Object.keys(GAMES) as [GameName, ...GameName[]];

export const mainGameOf = (game: GameName) => GAMES[game].wayToPlay ?? game;

/** For `explain`, when a refusal may be that of any game. */
export const loadEveryGame = () => Promise.allSettled(GAME_NAMES.map((game) => GAMES[game].load()));
