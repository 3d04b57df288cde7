import { t, wordsFor } from "../messages/index.ts";
import { claimNotes } from "../talk/speech.ts";
import type { Marks } from "../village/tiles.tsx";
import type { TimedGame } from "./useTimed.ts";

const noteOnEach = (positions: number[], text: string) =>
  Object.fromEntries(positions.map((position) => [position, text]));

/** What the step at hand adds to the village, on the phones and on the TV. */
export function marksOf(game: TimedGame): Marks {
  const { step, view } = game, text = t.timed.ballot;
  const { answered, tallies, ballots, spareBallots, marks, trial } = view;
  const isVerdict = step.floor?.purpose === "last-words",
    isVote = step.kind === "ballot" || isVerdict;
  const tied = step.isRunOff || step.call === "settle" ? step.tiles : [];
  const candidates = step.kind === "candidacy" ? ballots.map(({ voter }) => voter) : [];
  const accused = trial?.accused ?? [];
  return {
    done: { players: answered, text: step.kind === "ballot" ? text.voted : t.lobby.ready },
    totals: tallies,
    // The accused keep their label while they nominate somebody themselves.
    ballots: isVote ? ballots : trial?.nominations.filter(({ voter }) => !accused.includes(voter)),
    spares: spareBallots,
    goesRound: isVerdict,
    lit: step.floor ? [step.floor.speaker] : accused,
    inFocus: step.isAmongTheAccused && step.kind === "ballot" ? step.tiles : undefined,
    notes: {
      ...claimNotes(game),
      ...noteOnEach(candidates, t.trials.candidacy.stands),
      ...noteOnEach(accused, t.trials.accused),
      ...noteOnEach(tied, text.tied),
      ...Object.fromEntries(Object.entries(marks).map(([at, it]) => [at, wordsFor(`mark:${it!}`)])),
    },
  };
}
