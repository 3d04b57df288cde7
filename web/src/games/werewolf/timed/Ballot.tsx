import { Tally } from "../../parts/Tally.tsx";
import { useBallot } from "../../parts/useBallot.ts";
import { tallyOf } from "../knowledge/log.ts";
import { t, wordsFor } from "../messages/index.ts";
import { Talk } from "../talk/Talk.tsx";
import { StepGrid } from "./StepGrid.tsx";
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
  const ties = view.tieRules.map((rule) => wordsFor(`tie:${rule}`)).join(" ");
  const countsTwice = options.sheriffVotesTwice !== false && players.some(({ sheriff }) => sheriff);
  return (
    <Turn
      game={game}
      title={ballotTitle(step)}
      hint={game.isClassic ? t.classic.tie : ties}
      main={main}
      second={step.mayAbstain || candidates.length === 0 ? abstain : undefined}
    >
      {isAnswerVoided && (answer?.[0] ?? null) === null && (
        <p class="panel caution" role="alert">{t.timed.ballot.voided}</p>
      )}
      <StepGrid game={game} selection={selection} />
      <p class="note">{t.parts.ballot.mayChange} {countsTwice && t.timed.ballot.sheriffTwice}</p>
      <Tally {...tallyOf(view, nameOf)} />
      <Talk game={game} />
    </Turn>
  );
}
