import { useEffect } from "preact/hooks";
import {
  GAME_NAMES,
  type GameName,
  GAMES,
  mainGameOf,
  type PresetName,
} from "../../games/index.ts";
import { useRoom } from "../../room/context.ts";
import { hasHosted } from "../memory.ts";

/** A game, and the way to play it. */
export interface Choice {
  game: GameName;
  preset?: PresetName;
}

export const MAIN_GAMES = GAME_NAMES.filter((game) => mainGameOf(game) === game);

export function waysToPlay(game: GameName): Choice[] {
  const { presets } = GAMES[game];
  const own = presets ? [presets.forNewHost, presets.usual] : [undefined];
  const others = GAME_NAMES.filter((other) => GAMES[other].wayToPlay === game);
  return [...own.map((preset) => ({ game, preset })), ...others.map((game) => ({ game }))];
}

/** What a tap on a game chooses. Without a preset, a room keeps the settings that it had. */
export function firstChoice(game: GameName): Choice {
  return { game, preset: hasHosted(game).get() ? undefined : GAMES[game].presets?.forNewHost };
}

/** A host is new to a game until a match of it has begun in their room. */
export function useRememberedHosting() {
  const { room, isHost } = useRoom();
  const isHosting = isHost && room.match !== null;
  useEffect(() => {
    if (isHosting) hasHosted(mainGameOf(room.game as GameName)).set("yes");
  }, [isHosting, room.game]);
}
