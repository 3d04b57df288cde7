import { useSignal } from "@preact/signals";
import { Button } from "../../../../ui/Button.tsx";
import { Sheet } from "../../../../ui/Sheet.tsx";
import { Table } from "../../../../ui/Table.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { t } from "../../messages/index.ts";
import { roleOf } from "../../messages/roleWords.ts";
import { plainTile, tilesOf } from "../../village/tiles.tsx";
import { useConsole } from "../useGameMaster.ts";
import { notesOn } from "./boardNotes.ts";
import { EndAsDecided, Notes, PlayerSheet } from "./Correcting.tsx";
import { IsPrivate, useCover } from "./Covered.tsx";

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
  const { isCovered, lift, lower } = useCover();
  const opened = useSignal<number | null>(null);
  if (isCovered) opened.value = null;
  const text = t.master.board;

  const tiles = isCovered ? tilesOf(players) : board.players.map((player) => {
    const known = players[player.position]!;
    return {
      ...plainTile(known),
      isDead: !known.alive,
      picture: <Portrait of={roleOf(player)} size="small" />,
      notes: notesOn(player, board.counts[player.position]!, known.group ?? null),
    };
  });
  const picking = isCovered || view.isCancelled
    ? undefined
    : { tap: (position: number) => opened.value = position };
  const spare = board.cards.filter(({ used }) => !used).map(({ role }) => t.roles[role].name);
  return (
    <IsPrivate.Provider value={!isCovered}>
      <p class="note centred">{isCovered ? text.coveredHint : text.hint}</p>
      <Table label={text.title} tiles={tiles} picking={picking} fills hasLongNotes />
      {!isCovered && spare.length > 0 && <p class="note">{text.spare(spare)}</p>}
      {!isCovered && <EndAsDecided />}
      {!isCovered && !view.isCancelled && <Notes />}
      {lower && (
        <div class="sheet-actions row">
          <Button look="primary" onClick={isCovered ? lift : lower}>
            {isCovered ? text.uncover : text.cover}
          </Button>
        </div>
      )}
      {opened.value !== null && (
        <PlayerSheet
          player={board.players[opened.value]!}
          onClose={() => opened.value = null}
        />
      )}
    </IsPrivate.Provider>
  );
}
