import { useSignal } from "@preact/signals";
import { t } from "../../../../messages/index.ts";
import type { Board as BoardView, Memory, Player } from "../../../../protocol.gen.ts";
import { Button } from "../../../../ui/Button.tsx";
import { useSettling } from "../../../../ui/settling.ts";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { Tile, type TileNote, Tiles } from "../../../../ui/Tile.tsx";
import { Portrait } from "../../Portrait.tsx";
import { VillageGrid } from "../../VillageGrid.tsx";
import { useConsole } from "./useGameMaster.ts";

export function Board({ board }: { board: BoardView }) {
  const { title } = t.master.board;
  return (
    <SheetButton icon="eye" title={title} label={title}>
      <Coverable board={board} />
    </SheetButton>
  );
}

/** While the board is covered, it shows only what the whole village knows. */
function Coverable({ board }: { board: BoardView }) {
  const game = useConsole();
  const covered = useSignal(game.square!.phase === "day");
  useSettling(covered.value);
  const text = t.master.board;
  return (
    <>
      {covered.value ? <VillageGrid game={game} /> : <Secrets board={board} />}
      <div class="sheet-actions row">
        <Button look="primary" onClick={() => covered.value = !covered.value}>
          {covered.value ? text.uncover : text.cover}
        </Button>
      </div>
    </>
  );
}

function Secrets({ board: { players, cards, memory } }: { board: BoardView }) {
  const { square, nameOf } = useConsole();
  const spare = cards.filter(({ used }) => !used).map(({ role }) => t.werewolf.roles[role].name);
  return (
    <>
      <Tiles label={t.master.board.title}>
        {players.map((player) => (
          <Tile
            key={player.position}
            number={player.position + 1}
            name={nameOf(player.position)}
            picture={<Portrait of={player.role} size="small" />}
            faded={player.alive === false}
            notes={notesOn(player, memory, square!.players[player.position]!.group)}
          />
        ))}
      </Tiles>
      {spare.length > 0 && <p class="note">{t.master.board.spare(spare)}</p>}
    </>
  );
}

function notesOn(player: Player, memory: Memory, group: number | null) {
  const text = t.master.board;
  const notes: TileNote[] = [{ text: t.werewolf.roles[player.role].name }];
  if (player.side === "werewolves") notes.push({ text: text.wolf, tone: "danger" });
  if (group) notes.push({ text: t.werewolf.group(group) });
  if (player.alive === false) notes.push({ text: t.werewolf.dead, icon: "ghost" });
  const marks = new Set(player.marks?.map(({ name }) => text.marks[name]));
  const stock = player.alive === false ? [] : stockOf(player, memory);
  return [...notes, ...[...marks, ...stock].map((text): TileNote => ({ text, tone: "good" }))];
}

function stockOf({ role }: Player, memory: Memory) {
  const { roles } = t.werewolf;
  switch (role) {
    case "witch":
      return [
        roles[role].canHeal(!memory.lifePotionUsed),
        roles[role].canPoison(!memory.deathPotionUsed),
      ];
    case "vile-father-of-wolves":
      return [roles[role].canInfect(!memory.infectionUsed)];
    case "ancient":
      return [roles[role].livesLost(memory.ancientLivesLost ?? 0)];
    case "stuttering-judge":
      return [roles[role].requests(memory.judgeRequestsMade ?? 0)];
    default:
      return [];
  }
}
