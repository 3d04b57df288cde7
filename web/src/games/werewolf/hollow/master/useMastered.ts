import type { GameMasterMove, GameMasterView, Outcome } from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";
import { newsOf } from "../sentences.ts";
import { useHollow } from "../useHollow.ts";

type WithoutPrompt<Move> = Move extends { prompt: number } ? Omit<Move, "prompt"> : never;

/** A play that has been made, and what the village was told of it. */
export interface Play {
  outcome: Outcome;
  news: string[];
}

/** A game with a game master, as the master or a player sees it. */
export function useMastered() {
  const { connection, room, online, send } = useRoom();
  const view = connection.view.value as GameMasterView;
  return {
    ...useHollow(),
    view,
    online,
    isOver: view.isCancelled || Boolean(view.square?.victory),
    move: (move: GameMasterMove) => send({ type: "move", match: room.match!, move }),
  };
}

/** The same, for the parts that only the master is shown. */
export function useConsole() {
  const game = useMastered();
  const { connection } = useRoom();
  const desk = game.view.console!;
  const plays: Play[] = [];
  for (const event of game.events) {
    if (event.type === "outcome") plays.push({ outcome: event, news: [] });
    else plays.at(-1)?.news.push(...newsOf(event, game.nameOf));
  }
  return {
    ...game,
    desk,
    plays,
    command: (move: WithoutPrompt<GameMasterMove>) => game.move({ ...move, prompt: desk.prompt }),
    /** Read after a `propose` has been accepted, when `desk` is still the one from before it. */
    latestForecast: () => (connection.view.peek() as GameMasterView).console?.forecast ?? null,
  };
}
