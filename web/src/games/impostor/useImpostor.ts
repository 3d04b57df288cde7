import { explain } from "../../messages/index.ts";
import { type MoveOf, useGame } from "../../room/useGame.ts";
import { toast } from "../../ui/Toast.tsx";
import { t } from "./messages/index.ts";

type Answer<Move = MoveOf<"impostor">> = Move extends unknown ? Omit<Move, "prompt" | "player">
  : never;

/** The game of Impostor on the table, as this phone sees it. */
export function useImpostor() {
  const game = useGame<"impostor">(), view = game.view!;
  const { settings, seat } = game, { me } = view;
  const nameOf = (id: number | null | undefined) => seat(id ?? null)?.name ?? "?";
  return {
    view,
    me,
    settings,
    nameOf,
    isAwaited: me !== null && view.awaited.includes(me.player),
    when: view.step === "clue"
      ? t.impostor.round(view.round, settings.rounds)
      : t.impostor.steps[view.step],
    wordsOf: (id: number) =>
      view.said.filter(({ player, word }) => player === id && word).map(({ word }) => word),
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
    case "guess":
      return text.guess(nameOf(view.impostor));
    case "over":
      return t.impostor.results[view.result!].title;
    default:
      return text[view.step];
  }
}
