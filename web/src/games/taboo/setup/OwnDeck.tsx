import { type Signal, useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import { upload } from "../../../live/http.ts";
import { explain, t } from "../../../messages/index.ts";
import type { DeckPreview, Problem } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { useForm } from "../../../ui/useForm.ts";
import { useSetup } from "./useSetup.ts";

const MAX_DECK_KIB = 256;
const CARDS_A_PAGE = 50;

interface ReadDeck extends DeckPreview {
  bytes: ArrayBuffer;
  suggestedName: string;
}

/** Reads a pasted or chosen deck, and shows its cards before the room keeps it. */
export function OwnDeck({ onKept }: { onKept: (name: string) => void }) {
  const pasted = useSignal("");
  const deck = useSignal<ReadDeck | null>(null);
  return deck.value
    ? <Keep deck={deck.value} onKept={onKept} onBack={() => deck.value = null} />
    : <Source pasted={pasted} onRead={(read) => deck.value = read} />;
}

function Source({ pasted, onRead }: { pasted: Signal<string>; onRead: (deck: ReadDeck) => void }) {
  const { room } = useRoom();
  const fault = useSignal<{ message: string; quote?: string } | null>(null);
  const busy = useSignal(false);
  const picker = useRef<HTMLInputElement>(null);
  const id = useId();
  const text = t.tabooSetup;

  async function read(source: Blob, suggestedName: string) {
    fault.value = null;
    // A huge file is cut one byte past the limit, which is enough for the server to refuse it.
    const bytes = await source.slice(0, MAX_DECK_KIB * 1024 + 1).arrayBuffer().catch(() => null);
    if (!bytes) return void (fault.value = { message: text.cannotOpen });
    busy.value = true;
    const { body, problem } = await upload<DeckPreview>(room.code, bytes);
    busy.value = false;
    if (body) onRead({ ...body, bytes, suggestedName });
    else fault.value = { message: explain(problem), quote: faultyLine(bytes, problem) };
  }

  async function readFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await read(file, file.name.replace(/\.\w+$/, ""));
    // Clear the input, so that the same file can be chosen again after it has been corrected.
    input.value = "";
  }

  return (
    <>
      <div class="field">
        <label for={id}>{text.paste}</label>
        <p id={`${id}-hint`} class="note deck-hint">{text.pasteHint}</p>
        <textarea
          id={id}
          class="input deck-text"
          rows={5}
          dir="auto"
          wrap="off"
          autocapitalize="none"
          spellcheck={false}
          placeholder={text.pasteExample}
          aria-describedby={`${id}-hint`}
          value={pasted.value}
          onInput={(event) => pasted.value = event.currentTarget.value}
        />
      </div>
      {fault.value && (
        <div class="deck-fault" role="alert">
          <p>{fault.value.message}</p>
          {fault.value.quote && <samp dir="auto">{fault.value.quote}</samp>}
        </div>
      )}
      <Button
        look="primary"
        disabled={busy.value || !pasted.value.trim()}
        onClick={() => read(new Blob([pasted.value]), text.defaultDeckName)}
      >
        {text.readCards}
      </Button>
      <Button disabled={busy.value} onClick={() => picker.current?.click()}>{text.upload}</Button>
      <input ref={picker} type="file" hidden onChange={(event) => readFile(event.currentTarget)} />
      <p class="note centred">{text.uploadHint(MAX_DECK_KIB)}</p>
    </>
  );
}

function faultyLine(bytes: ArrayBuffer, { code, details }: Problem) {
  if (["deck-too-big", "deck-empty", "deck-not-utf8"].includes(code)) return undefined;
  return new TextDecoder().decode(bytes).split(/\r\n?|\n/)[Number(details.line) - 1];
}

interface KeepProps {
  deck: ReadDeck;
  onKept: (name: string) => void;
  onBack: () => void;
}

function Keep({ deck, onKept, onBack }: KeepProps) {
  const { room } = useRoom();
  const { preview } = useSetup();
  const shown = useSignal(CARDS_A_PAGE);
  const text = t.tabooSetup;
  const form = useForm(deck.suggestedName, async (name) => {
    const { problem } = await upload(room.code, deck.bytes, name);
    if (!problem) onKept(name.trim());
    return problem;
  });
  const replaces = preview?.decks
    .some(({ name, isUploaded }) => isUploaded && name === form.field.value.value.trim());

  return (
    <>
      <form class="stack" onSubmit={form.onSubmit}>
        <TextField kind="title" label={text.deckName} {...form.field} />
        {replaces && <p class="note" role="status">{text.replacesDeck}</p>}
        <div class="row">
          <Button onClick={onBack}>{t.shell.back}</Button>
          <div class="grow stack">
            <Button look="primary" type="submit">{text.keepDeck}</Button>
          </div>
        </div>
      </form>
      <h3>{text.cardsRead(deck.cards.length)}</h3>
      <ul class="list deck-cards">
        {deck.cards.slice(0, shown.value).map(({ secret, disallowed }) => (
          <li key={secret} class="panel">
            <strong dir="auto">{secret}</strong>
            <ul>{disallowed.map((word, at) => <li key={at} dir="auto">{word}</li>)}</ul>
          </li>
        ))}
      </ul>
      {shown.value < deck.cards.length && (
        <Button onClick={() => shown.value += CARDS_A_PAGE}>{text.moreCards}</Button>
      )}
    </>
  );
}
