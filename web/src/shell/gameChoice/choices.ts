import { useEffect } from "preact/hooks";
import { GAME_NAMES, type GameName, GAMES, mainGameOf } from "../../games/index.ts";
import { useRoom } from "../../room/context.ts";
import { hasHosted } from "../memory.ts";

/** A game, and the way to play it. */
export interface Choice {
  game: GameName;
  preset?: string;
}

export const MAIN_GAMES = GAME_NAMES.filter((game) => mainGameOf(game) === game);

export const waysToPlay = (game: GameName) =>
  GAME_NAMES.filter((way) => mainGameOf(way) === game && !GAMES[way].isACast);

/** The button of the chooser that stands for a game. */
export const wayOf = (game: GameName) => GAMES[game].isACast ? mainGameOf(game) : game;

/** What a tap on a game chooses. Without a preset, a room keeps the settings that it had. */
export function firstChoice(game: GameName): Choice {
  return { game, preset: hasHosted(mainGameOf(game)).get() ? undefined : GAMES[game].forNewHost };
}

/** A host is new to a game until a match of it has begun in their room. Playing alone does not count. */
export function useRememberedHosting() {
  const { room, isHost } = useRoom();
  const isHosting = isHost && room.match !== null && !room.isSolo;
  useEffect(() => {
    if (isHosting) hasHosted(mainGameOf(room.game as GameName)).set("yes");
  }, [isHosting, room.game]);
}
