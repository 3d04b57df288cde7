import { useSignal } from "@preact/signals";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { MergeSeat } from "./MergeSeat.tsx";
import { PeopleTiles } from "./PeopleTiles.tsx";
import { canKeepOut, KeepOut } from "./Removal.tsx";
import { usePeople } from "./usePeople.ts";

/** Those who have gone home, as far as the host can do something about them now. */
export function GonePeople() {
  const { room } = useRoom();
  const canMerge = room.tools.includes("merge-seats");
  const gone = usePeople().filter((seat) => seat.left && (canMerge || canKeepOut(room, seat)));
  const selected = useSignal<number | null>(null);
  const seat = gone.find(({ id }) => id === selected.value);
  const close = () => selected.value = null;
  if (gone.length === 0) return null;
  return (
    <SheetButton title={t.lobby.gone} label={t.lobby.gone}>
      <p>{t.lobby.goneHint}</p>
      <PeopleTiles label={t.lobby.gone} people={gone} onSelect={(id) => selected.value = id} />
      {seat && (
        <Sheet title={seat.name} onClose={close}>
          <MergeSeat seat={seat} onDone={close} />
          <KeepOut seat={seat} onDone={close} />
        </Sheet>
      )}
    </SheetButton>
  );
}
