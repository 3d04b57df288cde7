import { useSelection } from "../../parts/useSelection.ts";
import { t, wordsFor } from "../messages/index.ts";
import { VillageGrid } from "../village/VillageGrid.tsx";
import type { TimedGame } from "./model.ts";
import { Turn } from "./Turn.tsx";
import { stepNotes } from "./wording.ts";

/** A last shot, a succession, a tie-break or a ban. */
export function Choice({ game }: { game: TimedGame }) {
  const { call, targets, picks, mayPass } = game.prompt!;
  const selection = useSelection(targets, picks);
  const { selected } = selection;
  const text = wordsFor(`choice:${call!}`)!;
  const main = picks === null || selected.length === picks
    ? { label: text.confirm(selected.map(game.nameOf)), run: () => game.answer(selected) }
    : { label: t.parts.pick };
  // Only a shot can be passed up.
  const pass = mayPass ? { label: t.timed.holdFire, run: () => game.answer() } : undefined;
  return (
    <Turn game={game} title={text.title} hint={text.hint} main={main} second={pass}>
      <VillageGrid game={game} selection={selection} noteOn={stepNotes(game)} />
    </Turn>
  );
}
