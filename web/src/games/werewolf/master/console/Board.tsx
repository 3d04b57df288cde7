import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../../../ui/Button.tsx";
import { useSettling } from "../../../../ui/settling.ts";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { Green } from "../../../../ui/Screen.tsx";
import { Table } from "../../../../ui/Table.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { t } from "../../messages/index.ts";
import { roleOf } from "../../messages/roleWords.ts";
import { plainTile, tilesOf } from "../../village/tiles.tsx";
import { areEyesOpen, useConsole } from "../useGameMaster.ts";
import { notesOn } from "./boardNotes.ts";
import { Notes, PlayerSheet } from "./Correcting.tsx";

export function BoardButton() {
  const { title } = t.master.board;
  return (
    <SheetButton icon="eye" title={title} label={title}>
      <Board />
    </SheetButton>
  );
}

/** While the board is covered, it shows only what the whole village knows. */
export function Board({ asCircle }: { asCircle?: boolean }) {
  const game = useConsole();
  const { desk, view, players } = game, board = desk.board!;
  const mayBeSeen = areEyesOpen(view);
  // The circle is always on the screen, so it covers itself but never uncovers itself.
  const covered = useSignal(mayBeSeen || Boolean(asCircle));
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
  const table = (
    <Table label={text.title} tiles={tiles} picking={picking} fills={asCircle} hasLongNotes />
  );
  const spare = board.cards.filter(({ used }) => !used).map(({ role }) => t.roles[role].name);
  const toggle = (
    <Button
      look={asCircle ? "plain" : "primary"}
      onClick={() => covered.value = !covered.value}
    >
      {covered.value ? text.uncover : text.cover}
    </Button>
  );
  const hint = <p class="note centred">{covered.value ? text.coveredHint : text.hint}</p>;
  return (
    <>
      {asCircle && <Green>{table}</Green>}
      {hint}
      {asCircle ? toggle : table}
      {!covered.value && spare.length > 0 && <p class="note">{text.spare(spare)}</p>}
      {!covered.value && !view.isCancelled && <Notes />}
      {!asCircle && <div class="sheet-actions row">{toggle}</div>}
      {opened.value !== null && (
        <PlayerSheet
          player={board.players[opened.value]!}
          onClose={() => opened.value = null}
        />
      )}
    </>
  );
}
