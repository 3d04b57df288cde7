import { lastOf } from "../../../lists.ts";
import type { GameMasterView, Outcome, Square } from "../../../protocol.gen.ts";
import { type MoveOf, useGame } from "../../../room/useGame.ts";
import { sentencesOf, timeOf } from "../knowledge/entries.ts";
import { reportOf } from "../knowledge/log.ts";
import { useWerewolf } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";

type WithoutPrompt<Move> = Move extends { prompt: number } ? Omit<Move, "prompt"> : never;

/** A play that has been made, and what the village was told of it. */
export interface Play {
  outcome: Outcome;
  news: string[];
}

/** A game with a game master, as the master or a player sees it. */
export function useGameMaster() {
  const game = useGame<"game-master">(), view = game.view!;
  return {
    ...useWerewolf(),
    view,
    online: game.online,
    isOver: view.isCancelled || Boolean(view.square?.victory),
    move: game.move,
  };
}

/** The same, for the parts that only the master is shown. */
export function useConsole() {
  const game = useGameMaster();
  const { connection, log, room: { onACall } } = useGame<"game-master">();
  const desk = game.view.console!;
  const plays: Play[] = [];
  for (const logged of log) {
    const { event } = logged;
    const report = reportOf(logged, log, game.nameOf);
    if (event.type === "outcome") plays.push({ outcome: event, news: [] });
    if (report) lastOf(plays)?.news.push(...sentencesOf(report, game.nameOf));
  }
  return {
    ...game,
    desk,
    plays,
    onACall,
    hasJustCorrected: Boolean(lastOf(plays)?.outcome.correction),
    command: (move: WithoutPrompt<MoveOf<"game-master">>) =>
      game.move({ ...move, prompt: desk.prompt }),
    /** The forecast of a `propose` that was just accepted. `desk` has it one render later. */
    latestForecast: () => connection.view.peek()?.console?.forecast ?? null,
  };
}

/** Whether the game is running, and the players might see the master's screen. */
export function areEyesOpen({ square, isHandingOut, publicCall }: GameMasterView) {
  return !square?.victory && (isHandingOut || publicCall !== null || square?.phase === "day");
}

/** An election before the first night is not part of that night. */
export function whenIn(view: GameMasterView, square: Square) {
  const isBeforeNight = square.turn === 1 && square.phase === "night" && areEyesOpen(view);
  return isBeforeNight ? t.master.deal.when : timeOf(square);
}
