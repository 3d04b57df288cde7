import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { useForm } from "../../ui/useForm.ts";

export function NameRoom({ onDone }: { onDone: () => void }) {
  const { connection, room, online } = useRoom();
  const form = useForm(room.name, async (name) => {
    const problem = await connection.request({ type: "name-room", name });
    return problem ?? void onDone();
  });
  return (
    <form class="stack" onSubmit={form.onSubmit}>
      <TextField
        kind="title"
        label={t.lobby.roomName}
        hint={t.lobby.roomNameHint}
        {...form.field}
      />
      <Button look="primary" type="submit" disabled={!online}>{t.library.save}</Button>
    </form>
  );
}
