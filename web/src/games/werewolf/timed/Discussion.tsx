import { useSignal } from "@preact/signals";
import { t } from "../messages/index.ts";
import { LatestNews } from "../news/LatestNews.tsx";
import { saidOn } from "../talk/speech.ts";
import { Talk } from "../talk/Talk.tsx";
import { Say } from "./Say.tsx";
import { StepGrid } from "./StepGrid.tsx";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";
import { progressOf } from "./wording.ts";

export function Discussion({ game }: { game: TimedGame }) {
  const { view, players, log, settings: { majorityOpensVote, bots } } = game;
  const isSaying = useSignal(false);
  const text = t.timed.discussion;
  const main = view.me!.answer
    ? { label: text.progress(...progressOf(game)) }
    : { label: majorityOpensVote ? text.ready : text.open, run: () => game.answer() };
  const said = saidOn(view.square.turn, log).filter(({ speaker }) => players[speaker]!.isMe);
  const left = view.phrasebook!.mostADay - said.length;
  const say = left > 0
    ? { label: t.talk.say, run: () => isSaying.value = true }
    : { label: t.talk.saidEnough };
  const areBotsListening = bots === "talking" && players.some(({ isBot, alive }) => isBot && alive);
  const usualHint = majorityOpensVote ? text.majorityHint : text.hint;
  const hint = areBotsListening && said.length === 0 ? t.talk.botsCannotHear : usualHint;
  return (
    <Turn game={game} title={text.title} hint={hint} main={main} second={say}>
      <Talk game={game} />
      <LatestNews game={game} />
      <StepGrid game={game} />
      {isSaying.value && <Say game={game} left={left} onClose={() => isSaying.value = false} />}
    </Turn>
  );
}
