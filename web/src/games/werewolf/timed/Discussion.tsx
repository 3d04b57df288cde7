import { useSignal } from "@preact/signals";
import { LatestNews } from "../news/LatestNews.tsx";
import { t } from "../messages/index.ts";
import { Say } from "./Say.tsx";
import { saidOn } from "../talk/speech.ts";
import { Talk } from "../talk/Talk.tsx";
import { VillageGrid } from "../village/VillageGrid.tsx";
import type { TimedGame } from "./model.ts";
import { Turn } from "./Turn.tsx";
import { progressOf, stepNotes } from "./wording.ts";

export function Discussion({ game }: { game: TimedGame }) {
  const { prompt, majorityOpensVote, voice, players, step, log } = game;
  const isSaying = useSignal(false);
  const text = t.timed.discussion;
  const main = prompt!.answer
    ? { label: text.progress(...progressOf(game)) }
    : { label: majorityOpensVote ? text.ready : text.open, run: () => game.answer() };
  const said = saidOn(step.turn, log).filter(({ speaker }) => players[speaker]!.isMe);
  const left = (voice?.phrasebook.mostADay ?? 0) - said.length;
  const say = left > 0
    ? { label: t.talk.say, run: () => isSaying.value = true }
    : { label: t.talk.saidEnough };
  const usualHint = majorityOpensVote ? text.majorityHint : text.hint;
  const hint = voice?.areBotsListening && said.length === 0 ? t.talk.botsCannotHear : usualHint;
  return (
    <Turn game={game} title={text.title} hint={hint} main={main} second={voice && say}>
      <Talk game={game} />
      <LatestNews game={game} />
      <VillageGrid game={game} noteOn={stepNotes(game)} />
      {voice && isSaying.value && (
        <Say
          game={game}
          voice={voice}
          left={left}
          onClose={() => isSaying.value = false}
        />
      )}
    </Turn>
  );
}
