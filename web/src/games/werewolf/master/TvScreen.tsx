import type { GameMasterView, RoomView } from "../../../protocol.gen.ts";
import { useGame } from "../../../room/useGame.ts";
import { timeOf } from "../knowledge/entries.ts";
import { useWerewolf } from "../knowledge/useWerewolf.ts";
import { t, wordsFor } from "../messages/index.ts";
import { linesBetweenCalls } from "../tv/calls.ts";
import { night, type Situation } from "../tv/situation.ts";
import { Square } from "../tv/Square.tsx";
import { useShow } from "../tv/useShow.ts";
import { wordsOfCall } from "./console/calls.ts";
import { marksOf } from "./marks.ts";

export const TvScreen = () => <Square {...useScene()} />;

export function Voice() {
  const { game, situation } = useScene();
  useShow(game, situation);
  return null;
}

function useScene() {
  const { view, room } = useGame<"game-master">();
  const game = useWerewolf(), { timer, speaker, accused } = view!;
  const hero = game.players[speaker ?? -1];
  const situation: Situation = {
    ...situationOf(view!, room),
    ...accused.length > 0 && { hint: t.trials.soFar(accused.map(game.nameOf)) },
    ...hero && { hero, title: t.master.trial.hasTheFloor(hero.name) },
    timer: timer ?? undefined,
    marks: marksOf(view!),
  };
  return { game, situation };
}

function situationOf(
  { square, isHandingOut, publicCall, cue, cuesGiven }: GameMasterView,
  { match, onACall }: RoomView,
): Situation {
  const { day, deal, dayHint: hint } = t.werewolf.tv;
  if (!square || isHandingOut) {
    return { title: square ? deal : t.master.phone.dealing, hint, card: "cardBack", hour: "dusk" };
  }
  if (square.phase === "night" && !publicCall) {
    const asleep = night(square.turn, match!);
    if (!cue) return asleep;
    const [sleeps, wakes] = [cue.sleeps, cue.wakes].map((call) =>
      call && wordsOfCall(call, onACall)
    );
    return { ...asleep, opening: linesBetweenCalls(sleeps!, wakes!, cuesGiven, onACall) };
  }
  const isPlainDay = !publicCall || publicCall === "vote";
  return {
    when: square.phase === "day" ? timeOf(square) : undefined,
    title: isPlainDay ? day : wordsFor(`call:${publicCall}`).title,
    hint,
    hour: square.phase === "day" ? "day" : "dusk",
  };
}
