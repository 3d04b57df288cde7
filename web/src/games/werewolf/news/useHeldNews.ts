import { useRoom } from "../../../room/context.ts";
import { useTelling } from "../../../room/useTelling.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { asTold, revealsOf } from "./reveals.ts";

/** The news on the TV's timeline: the line of the moment, and the village as told so far. */
export function useHeldNews(game: WerewolfGame, lagMs: number) {
  const match = useRoom().room.match!;
  const { isTelling, current, untold } = useTelling(
    ({ newsAt, isEnding }) =>
      isEnding
        ? []
        : revealsOf(game, match, ({ at, occasion }) => at === newsAt && occasion !== "departure"),
    lagMs,
  );
  return { isTelling, current, players: isTelling ? asTold(game, untold) : game.players };
}
