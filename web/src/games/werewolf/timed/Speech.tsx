import { t } from "../messages/index.ts";
import { Talk } from "../talk/Talk.tsx";
import { areBotsListening, SayButton } from "./Say.tsx";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";

/** For the player who has the floor. */
export function Speech({ game }: { game: TimedGame }) {
  const { purpose, accused } = game.step.floor!, text = t.trials;
  return (
    <Turn
      game={game}
      title={text.yours[purpose](game.nameOf(accused))}
      hint={text.speakUp}
      main={{ label: text.finished, run: () => game.answer() }}
      talk={areBotsListening(game) && <SayButton game={game} />}
    >
      <Talk game={game} />
    </Turn>
  );
}
