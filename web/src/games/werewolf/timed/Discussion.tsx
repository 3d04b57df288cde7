import { useSignal } from "@preact/signals";
import { useIsPast } from "../../../room/useIsPast.ts";
import { confirming } from "../../parts/Action.tsx";
import { useSelection } from "../../parts/useSelection.ts";
import { t } from "../messages/index.ts";
import { firstTimeLine } from "../news/firstTimeLine.ts";
import { LatestNews } from "../news/LatestNews.tsx";
import { Talk } from "../talk/Talk.tsx";
import { areBotsListening, SayButton } from "./Say.tsx";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";
import { progressOf, stateOfTheTrial } from "./wording.ts";

const LAST_CALL_MS = 15_000;

export function Discussion({ game }: { game: TimedGame }) {
  const { view, step, log, settings: { majorityOpensVote } } = game;
  const { endsAt } = view.timer, { answer, nominees = [] } = view.me!, text = t.timed.discussion;
  const isNominating = useSignal(false);
  const isEnding = useIsPast(endsAt === null ? null : endsAt - LAST_CALL_MS);
  if (isNominating.value && nominees.length > 0) {
    return (
      <Nomination
        game={game}
        nominees={nominees}
        onCancel={() => isNominating.value = false}
      />
    );
  }
  const ready = majorityOpensVote ? text.ready : text.open;
  const isNoVoteDue = view.trial?.accused.length === 0;
  const main = answer
    ? { label: text.progress(...progressOf(game)) }
    : { label: isNoVoteDue ? t.trials.endTheDay : ready, run: () => game.answer() };
  const nominate = { label: t.trials.nominate, run: () => isNominating.value = true };
  const firstAdvice = firstTimeLine(step, log);
  const advice = firstAdvice && areBotsListening(game) ? t.talk.botsCannotHear : firstAdvice;
  return (
    <Turn
      game={game}
      title={text.title}
      hint={isEnding
        ? t.parts.lastCall
        : stateOfTheTrial(game) ?? advice ?? t.werewolf.ownMarks.invitation}
      main={main}
      second={nominees.length > 0 ? nominate : undefined}
      talk={areBotsListening(game) && <SayButton game={game} />}
    >
      <Talk game={game} />
      <LatestNews game={game} />
    </Turn>
  );
}

interface NominationProps {
  game: TimedGame;
  nominees: number[];
  onCancel: () => void;
}

function Nomination({ game, nominees, onCancel }: NominationProps) {
  const selection = useSelection(nominees), text = t.trials;
  const main = confirming(selection.selected[0], (player) => ({
    label: text.confirm(game.nameOf(player)),
    run: () => game.move({ type: "nominate", prompt: game.view.promptId, player }),
  }));
  return (
    <Turn
      game={game}
      title={text.whom}
      hint={stateOfTheTrial(game)}
      picking={selection}
      main={main}
      second={{ label: t.shell.cancel, run: onCancel }}
    />
  );
}
