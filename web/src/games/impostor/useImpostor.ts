import { explain } from "../../messages/index.ts";
import { type MoveOf, useGame } from "../../room/useGame.ts";
import { toast } from "../../ui/Toast.tsx";
import { t } from "./messages/index.ts";

type Answer<Move = MoveOf<"impostor">> = Move extends { prompt: number }
  ? Omit<Move, "prompt" | "player">
  : never;

/** The game of Impostor on the table, as this phone sees it. */
export function useImpostor() {
  const game = useGame<"impostor">(), view = game.view!;
  const { settings, seat } = game, { me, step, number } = view, text = t.impostor;
  const nameOf = (id: number | null | undefined) => seat(id ?? null)?.name ?? "?";
  const part = step === "clue" ? text.round(view.round, settings.rounds) : text.steps[step];
  return {
    view,
    me,
    settings,
    nameOf,
    isAwaited: me !== null && view.awaited.includes(me.player),
    when: settings.words > 1 && step !== "over"
      ? `${text.wordOf(number, settings.words)} · ${part}`
      : part,
    wordsOf: (id: number) =>
      view.said.filter(({ player, word }) => player === id && word).map(({ word }) => word),
    lookAgain: (player: number | null) => game.move({ type: "look-again", player }),
    /** Says whether the server accepted it. A tap that came too late is dropped in silence. */
    async answer(answer: Answer) {
      const move = { ...answer, prompt: view.promptId, player: me!.player };
      const problem = await game.moveQuietly(move);
      if (problem && !["stale-prompt", "game-over"].includes(problem.code)) toast(explain(problem));
      return !problem;
    },
  };
}

/** What everybody may be told of this step. */
export function useHeadline() {
  const { view, nameOf } = useImpostor();
  const text = t.impostor.headlines;
  switch (view.step) {
    case "clue":
      return text.clue(nameOf(view.awaited[0]));
    case "vote":
      return text.vote(view.impostors);
    case "count":
      return view.accused.length ? text.count(view.accused.map(nameOf)) : text.nobodyAccused;
    case "guess":
      return text.guess(view.caught.map(nameOf), view.impostors);
    case "judge":
      return text.judge(nameOf(view.judged!.impostor));
    case "result":
      return t.impostor.wordWas(view.played[view.played.length - 1]!.word);
    case "over":
      return view.winners.length ? text.winners(view.winners.map(nameOf)) : text.nobodyWins;
    default:
      return text.look;
  }
}
