import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../../../ui/Button.tsx";
import { useSettling } from "../../../../ui/settling.ts";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { Tile, Tiles } from "../../../../ui/Tile.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { t } from "../../messages/index.ts";
import { roleOf } from "../../messages/roleWords.ts";
import { standingOf } from "../../village/VillageGrid.tsx";
import { areEyesOpen, useConsole } from "../useGameMaster.ts";
import { notesOn } from "./boardNotes.ts";
import { Notes, PlayerSheet } from "./Correcting.tsx";
import { SeatingCircle } from "./SeatingCircle.tsx";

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

  const tiles: ComponentChildren[] = board.players.map((player) => {
    const { position } = player, known = players[position]!;
    const role = covered.value ? known.role : roleOf(player);
    return (
      <Tile
        key={position}
        number={position + 1}
        name={known.name}
        picture={role && <Portrait of={role} size="small" />}
        faded={!known.alive}
        notes={covered.value
          ? standingOf(known, game)
          : notesOn(player, board.counts[position]!, known.group ?? null)}
        onSelect={covered.value || view.isCancelled ? undefined : () => opened.value = position}
      />
    );
  });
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
      {asCircle
        ? <SeatingCircle label={text.title} seats={tiles}>{hint}{toggle}</SeatingCircle>
        : (
          <>
            {hint}
            <Tiles label={text.title}>{tiles}</Tiles>
          </>
        )}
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
