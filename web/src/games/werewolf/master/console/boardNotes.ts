import type { Count, MarkName, Player } from "../../../../protocol.gen.ts";
import type { TileNote } from "../../../../ui/Tile.tsx";
import { t, wordsFor } from "../../messages/index.ts";
import { roleOf, wordsOf } from "../../messages/roleWords.ts";

export const hasMark = ({ marks = [] }: Player, mark: MarkName) =>
  marks.some(({ name }) => name === mark);

/** All that the master knows of a player. */
export function notesOn(player: Player, counts: Count[], group: number | null) {
  const text = t.master.board;
  const notes: TileNote[] = [{ text: wordsOf(roleOf(player)).name }];
  if (player.side === "werewolves" && roleOf(player) !== "werewolf") {
    notes.push({ text: text.wolf });
  }
  if (group) notes.push({ text: t.werewolf.group(group) });
  if (player.alive === false) notes.push({ text: t.werewolf.dead, isPictured: true });
  const marks = new Set(player.marks?.map(({ name }) => wordsFor(`mark:${name}`)));
  const stock = (player.alive === false ? [] : counts)
    .map(({ topic, count }) => wordsFor(`count:${topic}`)(count));
  return [...notes, ...[...marks, ...stock].map((text): TileNote => ({ text }))];
}
