import { useSignal } from "@preact/signals";
import type { Role } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { useKept } from "../../../room/useKept.ts";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { type Picking, Table } from "../../../ui/Table.tsx";
import type { TileNote } from "../../../ui/Tile.tsx";
import { Portrait } from "../art/Portrait.tsx";
import { useRuleBook } from "../knowledge/useRuleBook.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";

type OwnMark = Role | "safe";

const nameOf = (mark: OwnMark) => mark === "safe" ? t.werewolf.ownMarks.safe : t.roles[mark].name;
const pictureOf = (mark: OwnMark) => (
  <Portrait of={mark === "safe" ? "sunrise" : mark} size="small" />
);

/** What a player thinks of the others. It never leaves their phone. */
export function useOwnMarks({ players, square }: WerewolfGame) {
  const marks = useKept<Partial<Record<number, OwnMark>>>("marks", {}, useRoom().you);
  const opened = useSignal<number | null>(null), text = t.werewolf.ownMarks;
  const everyRole = useRuleBook()?.roles.map(({ role }) => role) ?? [];
  const roles = square?.cast
    ? [...Object.keys(square.cast) as Role[], ...square.spareCards]
    : everyRole;
  const choices = [...new Set<OwnMark>(["werewolf", "safe", ...roles])];
  const unknown = players.filter(({ role, isMe }) => !role && !isMe).map(({ position }) =>
    position
  );

  function put(mark?: OwnMark) {
    marks.value = { ...marks.value, [opened.value!]: mark };
    opened.value = null;
  }

  const current = marks.value[opened.value ?? -1];
  return {
    picking: { targets: unknown, tap: (position) => opened.value = position } satisfies Picking,
    noteOn(position: number): TileNote | undefined {
      const mark = unknown.includes(position) ? marks.value[position] : undefined;
      return mark &&
        { text: t.werewolf.labelled(text.yours, nameOf(mark)), badge: pictureOf(mark) };
    },
    sheet: opened.value !== null && (
      <Sheet
        title={text.title(players[opened.value]!.name)}
        onClose={() => opened.value = null}
      >
        <p class="note">{text.hint}</p>
        <Table
          label={text.yours}
          tiles={choices.map((mark, id) => ({ id, name: nameOf(mark), picture: pictureOf(mark) }))}
          picking={{ selected: [choices.indexOf(current!)], tap: (id) => put(choices[id]) }}
        />
        {current && <Button onClick={() => put()}>{text.remove}</Button>}
      </Sheet>
    ),
  };
}
