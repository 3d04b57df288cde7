import { useSignal } from "@preact/signals";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { useAddBots } from "./useAddBots.ts";

const USUAL_HEAD_COUNT = 8;
const LARGEST_FILL = 20;

/** Fills the room with bots, up to a head count. */
export function AddBots({ onDone }: { onDone: () => void }) {
  const { present, online } = useRoom();
  const addBots = useAddBots();
  const wanted = useSignal(Math.max(USUAL_HEAD_COUNT, present.length + 1));
  const busy = useSignal(false);
  const headCount = Math.max(wanted.value, present.length + 1);
  const counts = Array.from(
    { length: Math.max(LARGEST_FILL, headCount) - present.length },
    (_, index) => present.length + index + 1,
  );

  async function fill() {
    busy.value = true;
    await addBots(headCount - present.length);
    onDone();
  }

  return (
    <>
      <p>{t.lobby.botsHint}</p>
      <Select
        label={t.lobby.fillTo}
        value={headCount}
        options={counts}
        describe={t.lobby.headCount}
        onChange={(count) => wanted.value = count}
      />
      <Button look="primary" disabled={!online || busy.value} onClick={fill}>
        {t.lobby.addBots(headCount - present.length)}
      </Button>
    </>
  );
}
