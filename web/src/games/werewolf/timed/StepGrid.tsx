import type { TileNote } from "../../../ui/Tile.tsx";
import type { Selection } from "../../parts/useSelection.ts";
import { t } from "../messages/index.ts";
import { claimNotes } from "../talk/speech.ts";
import { VillageGrid } from "../village/VillageGrid.tsx";
import type { TimedGame } from "./useTimed.ts";
import { markNotes } from "./wording.ts";

/** The village, with what this step adds to each player's tile. */
export function StepGrid({ game, selection }: { game: TimedGame; selection?: Selection }) {
  const { view, step } = game, text = t.timed.ballot;
  const claims = claimNotes(game), marks = markNotes(view);
  const tied = step.isRunOff || step.call === "settle" ? step.tiles : [];
  const done = step.kind === "ballot" ? text.voted : t.lobby.ready;

  function noteOn(position: number) {
    const votes = view.tallies.find(({ candidate }) => candidate === position)?.votes;
    const notes = [
      marks[position],
      tied.includes(position) && text.tied,
      votes && t.parts.votes(votes),
    ]
      .flatMap((text): TileNote[] => text ? [{ text, tone: "danger" }] : []);
    if (claims[position]) notes.push({ text: claims[position] });
    if (view.answered.includes(position)) notes.push({ text: done, icon: "check", tone: "good" });
    return notes;
  }

  return <VillageGrid game={game} selection={selection} noteOn={noteOn} />;
}
