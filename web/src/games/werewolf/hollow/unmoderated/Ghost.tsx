import { t } from "../../../../messages/index.ts";
import { Portrait } from "../../Portrait.tsx";
import { Tally } from "../../Tally.tsx";
import { LatestNews } from "../LatestNews.tsx";
import { VillageGrid } from "../VillageGrid.tsx";
import { stepNotes } from "./notes.ts";
import { Turn } from "./Turn.tsx";
import { useSelection } from "./useSelection.ts";
import { useUnmoderated } from "./useUnmoderated.ts";
import { happening } from "./Waiting.tsx";

/** A dead player follows the game, and guesses at the wolves unless all roles are shown. */
export function Ghost() {
  const game = useUnmoderated();
  const { view, secrets, players, nameOf, move } = game;
  const guess = secrets?.guess ?? null;
  const others = players.filter(({ position, alive }) => alive || guess?.includes(position));
  const choice = useSelection(others.map(({ position }) => position), null, guess ?? []);
  const { selected } = choice;
  const text = t.unmoderated.guess;

  const isSaved = selected.length === guess?.length && guess.every((p) => selected.includes(p));
  const main = isSaved
    ? { label: selected.length ? text.saved : t.unmoderated.pick }
    : { label: text.save, run: () => move({ type: "guess-wolves", players: selected }) };
  return (
    <Turn
      title={t.werewolf.youAreDead}
      hint={`${t.werewolf.deadHint} ${happening(game)}`}
      main={guess ? main : undefined}
    >
      <div class="panel banner">
        <Portrait of="ghost" size="medium" />
        <p class="note">{guess ? text.invitation : t.werewolf.deadMayStillWin}</p>
      </div>
      <VillageGrid choice={guess ? choice : undefined} noteOn={stepNotes(game)} />
      <Tally ballots={view.ballots} nameOf={nameOf} />
      <LatestNews />
    </Turn>
  );
}
