import { useIsPast } from "../../../room/useIsPast.ts";
import { t } from "../messages/index.ts";
import { firstTimeLine } from "../news/firstTimeLine.ts";
import { LatestNews } from "../news/LatestNews.tsx";
import { Talk } from "../talk/Talk.tsx";
import { SayButton } from "./Say.tsx";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";
import { progressOf } from "./wording.ts";

const LAST_CALL_MS = 15_000;

export function Discussion({ game }: { game: TimedGame }) {
  const { view, step, players, log, settings: { majorityOpensVote, bots } } = game;
  const { endsAt } = view.timer, text = t.timed.discussion;
  const main = view.me!.answer
    ? { label: text.progress(...progressOf(game)) }
    : { label: majorityOpensVote ? text.ready : text.open, run: () => game.answer() };
  const areBotsListening = bots === "talking" && players.some(({ isBot, alive }) => isBot && alive);
  const firstAdvice = firstTimeLine(step, log);
  const advice = firstAdvice && areBotsListening ? t.talk.botsCannotHear : firstAdvice;
  const isEnding = useIsPast(endsAt === null ? null : endsAt - LAST_CALL_MS);
  return (
    <Turn
      game={game}
      title={text.title}
      hint={isEnding ? t.parts.lastCall : advice ?? t.werewolf.ownMarks.invitation}
      main={main}
      talk={areBotsListening && <SayButton game={game} />}
    >
      <Talk game={game} />
      <LatestNews game={game} />
    </Turn>
  );
}
