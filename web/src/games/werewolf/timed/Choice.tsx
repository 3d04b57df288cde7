import { useSelection } from "../../parts/useSelection.ts";
import { t, wordsFor } from "../messages/index.ts";
import { firstTimeLine } from "../news/firstTimeLine.ts";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";

/** A last shot, a succession, a tie-break or a ban. A shot that is kept can come in any step. */
export function Choice({ game }: { game: TimedGame }) {
  const { shot } = game.view.me!;
  const { call, tiles, picks } = shot
    ? { call: "shoot" as const, tiles: shot, picks: 1 }
    : game.step;
  const selection = useSelection(tiles, picks), { selected } = selection;
  const text = wordsFor(`choice:${call!}`)!;
  const run = () =>
    shot ? game.move({ type: "shoot", target: selected[0]! }) : game.answer(selected);
  const main = picks === null || selected.length === picks
    ? { label: text.confirm(selected.map(game.nameOf)), run }
    : { label: t.parts.pick };
  // Classic's only choice is the shot, and only there can it be passed up.
  const pass = game.isClassic && !shot
    ? { label: t.timed.holdFire, run: () => game.answer([null]) }
    : undefined;
  const hint = firstTimeLine({ kind: "choice", call }, game.log) ?? text.hint;
  return (
    <Turn
      game={game}
      title={text.title}
      hint={hint}
      picking={selection}
      main={main}
      second={pass}
    />
  );
}
