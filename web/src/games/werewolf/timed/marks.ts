import { t, wordsFor } from "../messages/index.ts";
import { claimNotes } from "../talk/speech.ts";
import type { Marks } from "../village/tiles.tsx";
import type { TimedGame } from "./useTimed.ts";

/** What the step at hand adds to the village, on the phones and on the TV. */
export function marksOf(game: TimedGame): Marks {
  const { step, view: { answered, tallies, ballots, marks } } = game, text = t.timed.ballot;
  const tied = step.isRunOff || step.call === "settle" ? step.tiles : [];
  return {
    done: { players: answered, text: step.kind === "ballot" ? text.voted : t.lobby.ready },
    totals: tallies,
    ballots: step.kind === "ballot" ? ballots : [],
    notes: {
      ...claimNotes(game),
      ...Object.fromEntries(tied.map((position) => [position, text.tied])),
      ...Object.fromEntries(Object.entries(marks).map(([at, it]) => [at, wordsFor(`mark:${it!}`)])),
    },
  };
}
