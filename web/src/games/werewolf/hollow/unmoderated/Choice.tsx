import { t } from "../../../../messages/index.ts";
import { useSelection } from "../../useSelection.ts";
import { VillageGrid } from "../VillageGrid.tsx";
import { stepNotes } from "./notes.ts";
import { Turn } from "./Turn.tsx";
import { useUnmoderated } from "./useUnmoderated.ts";

/** A last shot, a succession, a tie-break or a ban. */
export function Choice() {
  const game = useUnmoderated();
  const { step, nameOf, answer } = game;
  const choice = useSelection(step.tiles, step.picks);
  const { selected } = choice;
  const text = t.unmoderated.choices[step.call!]!;
  const main = step.picks === null || selected.length === step.picks
    ? { label: text.confirm(selected.map(nameOf)), run: () => answer(selected) }
    : { label: t.unmoderated.pick };
  return (
    <Turn title={text.title} hint={text.hint} main={main}>
      <VillageGrid choice={choice} noteOn={stepNotes(game)} />
    </Turn>
  );
}
