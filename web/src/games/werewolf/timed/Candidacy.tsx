import { t } from "../messages/index.ts";
import { firstTimeLine } from "../news/firstTimeLine.ts";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";

/** Before an election with trials: each player steps forward, or does not. */
export function Candidacy({ game }: { game: TimedGame }) {
  const { answer, card: { position } } = game.view.me!, text = t.trials.candidacy;
  const choice = (label: string, pick: number | null) => ({
    label,
    run: answer?.[0] === pick ? undefined : () => game.answer([pick]),
  });
  return (
    <Turn
      game={game}
      title={text.title}
      hint={[firstTimeLine(game.step, game.log), text.hint].join(" ")}
      main={choice(text.yes, position)}
      second={choice(text.no, null)}
    />
  );
}
