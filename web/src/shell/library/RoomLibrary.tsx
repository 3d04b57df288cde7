import { useSignal } from "@preact/signals";
import { loadEveryGame } from "../../games/index.ts";
import { account } from "../../live/identity.ts";
import { explain, t } from "../../messages/index.ts";
import type { LibraryItem, Offered } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { useSettling } from "../../ui/settling.ts";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { toast } from "../../ui/Toast.tsx";
import { useForm } from "../../ui/useForm.ts";
import { useReply } from "../../ui/useReply.ts";
import { Items, wordsFor } from "./Items.tsx";
import { useLibrary } from "./LibraryPage.tsx";
import { bringItem, fetchOffered, saveItem } from "./requests.ts";

/** The host's library in the lobby: they save from the room, and use what they have saved. */
export function RoomLibrary({ onUsed }: { onUsed: () => void }) {
  const { room } = useRoom();
  const { library, problem, refresh } = useLibrary();
  const offered = useReply(() => fetchOffered(room.code), [room.code])?.body;
  const text = t.library;
  if (!library || !offered) return <Pending problem={problem} />;

  async function use({ id, name }: LibraryItem) {
    const { problem } = await bringItem(room.code, id);
    if (problem) await loadEveryGame();
    toast(problem ? explain(problem) : text.inUse(name));
    if (!problem) onUsed();
  }

  return (
    <>
      {offered.map((each) => {
        const label = wordsFor(each.kind).save(each.name);
        return (
          <SheetButton key={`${each.kind}/${each.name}`} title={label} label={label}>
            {(close) => <Save offered={each} onSaved={() => (close(), refresh())} />}
          </SheetButton>
        );
      })}
      <Items
        library={library}
        onChange={refresh}
        action={(item) => <Button look="primary" onClick={() => use(item)}>{text.use}</Button>}
      />
      {!account.value && <p class="note centred">{text.guestHint}</p>}
    </>
  );
}

function Save({ offered, onSaved }: { offered: Offered; onSaved: () => void }) {
  const { room } = useRoom();
  const takenName = useSignal<string | null>(null);
  const text = t.library;
  const form = useForm(offered.name || room.name, async (name) => {
    const replaces = name === takenName.value;
    const { problem } = await saveItem(room.code, { offered, name, replaces });
    if (problem?.code === "item-name-taken") takenName.value = name;
    if (problem) return problem;
    onSaved();
    toast(text.saved(name.trim()));
  });
  const replaces = form.field.value.value === takenName.value;
  useSettling(replaces);
  return (
    <form class="stack" onSubmit={form.onSubmit}>
      <p class="note">{wordsFor(offered.kind).hint}</p>
      <TextField kind="title" label={text.name} {...form.field} />
      <Button look="primary" type="submit">{replaces ? text.replace : text.save}</Button>
    </form>
  );
}
