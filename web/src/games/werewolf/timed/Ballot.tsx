import { Tally } from "../../parts/Tally.tsx";
import { useBallot } from "../../parts/useBallot.ts";
import { t } from "../messages/index.ts";
import { VillageGrid } from "../village/VillageGrid.tsx";
import type { TimedGame } from "./model.ts";
import { Turn } from "./Turn.tsx";
import { ballotTitle, runningTally, stepNotes } from "./wording.ts";
import { Talk } from "../talk/Talk.tsx";

/** An election, a vote or a run-off. */
export function Ballot({ game }: { game: TimedGame }) {
  const { step, nameOf } = game;
  const { targets, answer, mayPass, wasVoided } = game.prompt!;
  const { selection, main, abstain } = useBallot({
    candidates: targets,
    vote: answer?.[0],
    nameOf,
    send: (candidate) => game.answer([candidate]),
  });
  return (
    <Turn
      game={game}
      title={ballotTitle(step)}
      hint={game.voteRules}
      main={main}
      second={mayPass ? abstain : undefined}
    >
      {wasVoided && (answer?.[0] ?? null) === null && (
        <p class="panel caution" role="alert">{t.timed.ballot.voided}</p>
      )}
      <VillageGrid game={game} selection={selection} noteOn={stepNotes(game)} />
      <p class="note">
        {t.parts.ballot.mayChange} {game.sheriffVotesTwice && t.timed.ballot.sheriffTwice}
      </p>
      <Tally {...runningTally(game)} />
      <Talk game={game} />
    </Turn>
  );
}
