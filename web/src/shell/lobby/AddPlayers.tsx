import { useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import { explain, t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { lastGuests } from "../memory.ts";
import { EditableSeats } from "../seats/EditableSeats.tsx";
import "./lobby.css";

const namesIn = (text: string) => text.split(/[\n\t,;，、]/).map((n) => n.trim()).filter(Boolean);

/** Seats players who have no phone, by one name or a whole list. */
export function AddPlayers() {
  const { connection, present } = useRoom();
  const typed = useSignal("");
  const errors = useSignal<string[]>([]);
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const missing = (lastGuests.get()?.split("\n") ?? [])
    .filter((name) => !present.some((seat) => seat.name === name));

  /** A refused name goes back into the field, so that the host can correct it. */
  function add(names: string[]) {
    errors.value = [];
    names.forEach(async (name) => {
      const problem = await connection.request({ type: "add-seat", name });
      if (!problem) return;
      errors.value = [...errors.value, t.lobby.notAdded(name, explain(problem))];
      typed.value = [...namesIn(typed.value), name].join(", ");
    });
  }

  function submit(event: Event) {
    event.preventDefault();
    const names = namesIn(typed.value);
    typed.value = "";
    add(names);
    field.current?.focus();
  }

  return (
    <>
      <form class="field" onSubmit={submit}>
        <label for={id}>{t.lobby.names}</label>
        <div class="row">
          <textarea
            ref={field}
            id={id}
            class="input names-input grow"
            rows={2}
            dir="auto"
            autofocus
            autocapitalize="words"
            enterkeyhint="send"
            spellcheck={false}
            aria-describedby={`${id}-hint`}
            value={typed.value}
            onInput={(event) => typed.value = event.currentTarget.value}
            onKeyDown={(event) => event.key === "Enter" && !event.isComposing && submit(event)}
          />
          <Button look="primary" type="submit">{t.lobby.add}</Button>
        </div>
        <div class="field-error" role="alert">
          {errors.value.map((error) => <p key={error}>{error}</p>)}
        </div>
      </form>
      <p id={`${id}-hint`} class="note">{t.lobby.namesHint}</p>
      {missing.length > 0 && (
        <>
          <Button icon="history" onClick={() => add(missing)}>{t.lobby.reuseNames}</Button>
          <p class="note centred">{t.shell.list(missing)}</p>
        </>
      )}
      <EditableSeats />
    </>
  );
}
