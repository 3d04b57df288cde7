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
  const rules = [
    firstTimeLine(step, game.log) ?? (countsTwice && text.sheriffTwice),
    ...game.isClassic ? [t.classic.tie] : view.tieRules.map((rule) => wordsFor(`tie:${rule}`)),
  ];
  const isVoided = isAnswerVoided && (answer?.[0] ?? null) === null;
  return (
    <Turn
      game={game}
      title={ballotTitle(step)}
      hint={isVoided ? text.voided : rules.filter(Boolean).join(" ")}
      picking={selection}
      main={main}
      second={step.mayAbstain || candidates.length === 0 ? abstain : undefined}
    >
      {view.extraVotes.map(({ candidate, by, votes }) => (
        <p key={by} class="note centred">
          {t.werewolf.labelled(nameOf(candidate), wordsFor(`votes:${by}`)!.from(votes))}
        </p>
      ))}
      <Talk game={game} />
    </Turn>
  );
}
