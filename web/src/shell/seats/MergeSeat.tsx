import { useSignal } from "@preact/signals";
import { t } from "../../messages/index.ts";
import type { SeatView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { toast } from "../../ui/Toast.tsx";
import { PeopleTiles } from "./PeopleTiles.tsx";
import { usePeople } from "./usePeople.ts";

/** For somebody who has played under two names: the host says who this seat really is. */
export function MergeSeat({ seat, onDone }: { seat: SeatView; onDone: () => void }) {
  const { room, online, send } = useRoom();
  const people = usePeople();
  const chosen = useSignal<number | null>(null);
  const others = people.filter(({ id }) => id !== seat.id);
  if (!room.tools.includes("merge-seats") || !people.includes(seat) || !others.length) return null;
  const into = others.find(({ id }) => id === chosen.value);
  const cancel = () => chosen.value = null;
  const text = t.lobby.merge;

  async function merge({ id, name }: SeatView) {
    if (!await send({ type: "merge-seats", seat: seat.id, into: id })) return;
    onDone();
    toast(text.done(seat.name, name));
  }

  return (
    <SheetButton icon="people" title={text.title(seat.name)} label={text.open}>
      <p>{text.hint}</p>
      <PeopleTiles
        label={text.title(seat.name)}
        people={others}
        onSelect={(id) => chosen.value = id}
      />
      {into && (
        <Sheet title={text.question(seat.name, into.name)} onClose={cancel}>
          <p>{text.warning(into.name)}</p>
          {[seat, into].every((each) => each.hasPhone && !each.left) && (
            <p class="panel caution">{text.twoPhones}</p>
          )}
          <Button look="primary" disabled={!online} onClick={() => merge(into)}>
            {text.confirm}
          </Button>
          <Button onClick={cancel}>{t.shell.cancel}</Button>
        </Sheet>
      )}
    </SheetButton>
  );
}
