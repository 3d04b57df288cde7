import { ActionButton } from "../../parts/Action.tsx";
import { useBallot } from "../../parts/useBallot.ts";
import { t, wordsFor } from "../messages/index.ts";
import { firstTimeLine } from "../news/firstTimeLine.ts";
import { Talk } from "../talk/Talk.tsx";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";
import { ballotTitle } from "./wording.ts";

/** An election, a vote or a run-off. */
export function Ballot({ game }: { game: TimedGame }) {
  const { view, step, players, nameOf, options } = game, { answer, isAnswerVoided } = view.me!;
  const candidates = step.tiles.filter((tile) => step.mayVoteForOneself || !players[tile]!.isMe);
  const { selection, main, abstain } = useBallot({
    candidates,
    vote: answer?.[0],
    nameOf,
    send: (candidate) => game.answer([candidate]),
  });
  const text = t.timed.ballot;
  const countsTwice = options.sheriffVotesTwice !== false && players.some(({ sheriff }) => sheriff);
  const rules = step.isAmongTheAccused ? [t.trials.voteHint] : [
    firstTimeLine(step, game.log) ?? (countsTwice && text.sheriffTwice),
    ...game.isClassic ? [t.classic.tie] : view.tieRules.map((rule) => wordsFor(`tie:${rule}`)),
  ];
  const { lastVote } = t.trials, keep = { label: lastVote.keep, run: () => game.answer() };
  const spare = { ...abstain, label: t.trials.spare };
  const mayAbstain = step.mayAbstain || candidates.length === 0;
  const others = [
    ...step.isAmongTheAccused ? [spare] : mayAbstain && !game.isDead ? [abstain] : [],
    ...game.isDead ? [keep] : [],
  ];
  const said = game.isDead && answer?.length === 0
    ? lastVote.kept
    : step.isAmongTheAccused && answer?.[0] === null && t.trials.spared;
  const isVoided = isAnswerVoided && (answer?.[0] ?? null) === null;
  return (
    <Turn
      game={game}
      title={ballotTitle(step)}
      hint={isVoided ? text.voided : game.isDead ? lastVote.hint : rules.filter(Boolean).join(" ")}
      picking={selection}
      main={said && !main.run ? { label: said } : main}
      beside={others.map((action) => (
        <ActionButton key={action.label} action={action} look="plain" />
      ))}
    >
      {view.extraVotes.map(({ candidate, by, votes }) => (
        <p key={by} class="note centred">
          {t.werewolf.labelled(nameOf(candidate), wordsFor(`votes:${by}`)!.from(votes))}
        </p>
      ))}
      {view.votesToSpare && <p class="note centred">{t.trials.votesToSpare(view.votesToSpare)}</p>}
      <Talk game={game} />
    </Turn>
  );
}
