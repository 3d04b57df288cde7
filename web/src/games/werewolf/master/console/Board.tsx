import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../../../ui/Button.tsx";
import { useSettling } from "../../../../ui/settling.ts";
import { Sheet } from "../../../../ui/Sheet.tsx";
import { Table } from "../../../../ui/Table.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { t } from "../../messages/index.ts";
import { roleOf } from "../../messages/roleWords.ts";
import { plainTile, tilesOf } from "../../village/tiles.tsx";
import { areEyesOpen, useConsole } from "../useGameMaster.ts";
import { notesOn } from "./boardNotes.ts";
import { Notes, PlayerSheet } from "./Correcting.tsx";

export function BoardButton() {
  const isOpen = useSignal(false), { title } = t.master.board;
  return (
    <>
      <Button icon="eye" onClick={() => isOpen.value = true}>{title}</Button>
      {isOpen.value && (
        <Sheet title={title} isLarge onClose={() => isOpen.value = false}>
          <Board />
        </Sheet>
      )}
    </>
  );
}

/** While the board is covered, it shows only what the whole village knows. */
function Board() {
  const { desk, view, players } = useConsole(), board = desk.board!;
  const mayBeSeen = areEyesOpen(view);
  const covered = useSignal(mayBeSeen);
  useLayoutEffect(() => void (mayBeSeen && (covered.value = true)), [mayBeSeen]);
  const opened = useSignal<number | null>(null);
  useSettling(covered.value);
  const text = t.master.board;

  const tiles = covered.value ? tilesOf(players) : board.players.map((player) => {
    const known = players[player.position]!;
    return {
      ...plainTile(known),
      isDead: !known.alive,
      picture: <Portrait of={roleOf(player)} size="small" />,
      notes: notesOn(player, board.counts[player.position]!, known.group ?? null),
    };
  });
  const picking = covered.value || view.isCancelled
    ? undefined
    : { tap: (position: number) => opened.value = position };
  const spare = board.cards.filter(({ used }) => !used).map(({ role }) => t.roles[role].name);
  return (
    <>
      <p class="note centred">{covered.value ? text.coveredHint : text.hint}</p>
      <Table label={text.title} tiles={tiles} picking={picking} fills hasLongNotes />
      {!covered.value && spare.length > 0 && <p class="note">{text.spare(spare)}</p>}
      {!covered.value && !view.isCancelled && <Notes />}
      <div class="sheet-actions row">
        <Button look="primary" onClick={() => covered.value = !covered.value}>
          {covered.value ? text.uncover : text.cover}
        </Button>
      </div>
      {opened.value !== null && (
        <PlayerSheet
          player={board.players[opened.value]!}
          onClose={() => opened.value = null}
        />
      )}
    </>
  );
}
