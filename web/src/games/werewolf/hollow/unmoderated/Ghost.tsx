import { t } from "../../../../messages/index.ts";
import { GhostBanner, useGuess } from "../../Guess.tsx";
import { Tally } from "../../Tally.tsx";
import { LatestNews } from "../LatestNews.tsx";
import { VillageGrid } from "../VillageGrid.tsx";
import { stepNotes } from "./notes.ts";
import { Turn } from "./Turn.tsx";
import { useUnmoderated } from "./useUnmoderated.ts";
import { happening } from "./Waiting.tsx";

/** A dead player follows the game, and guesses at the wolves unless all roles are shown. */
export function Ghost() {
  const game = useUnmoderated();
  const { view, secrets, players, nameOf, move } = game;
  const { choice, main } = useGuess(players, secrets?.guess ?? null, move);
  return (
    <Turn
      title={t.werewolf.youAreDead}
      hint={`${t.werewolf.deadHint} ${happening(game)}`}
      main={main}
    >
      <GhostBanner mayGuess={Boolean(choice)} />
      <VillageGrid choice={choice} noteOn={stepNotes(game)} />
      <Tally ballots={view.ballots} nameOf={nameOf} />
      <LatestNews />
    </Turn>
  );
}
