import { t } from "../../../../messages/index.ts";
import type { TileNote } from "../../../../ui/Tile.tsx";
import type { Unmoderated } from "./useUnmoderated.ts";

/** What everyone knows of a player in this step: an answer given, the raven's mark, open votes. */
export function stepNotes({ view, step }: Unmoderated) {
  const text = t.unmoderated;
  return (position: number) => {
    const notes: TileNote[] = [];
    const votes = view.ballots.filter(({ candidate }) => candidate === position).length;
    if (view.ravenMarked.includes(position)) {
      notes.push({ text: text.ballot.raven, tone: "danger" });
    }
    if ((step.isRunOff || step.call === "settle") && step.tiles.includes(position)) {
      notes.push({ text: t.story.tied, tone: "danger" });
    }
    if (votes) notes.push({ text: t.werewolf.votes(votes), tone: "danger" });
    if (view.answered.includes(position)) {
      const answered = step.kind === "ballot" ? text.ballot.voted : text.ready;
      notes.push({ text: answered, icon: "check", tone: "good" });
    }
    return notes;
  };
}
