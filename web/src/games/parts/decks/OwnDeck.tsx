import { type Signal, signal, useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import { upload } from "../../../live/http.ts";
import { explain } from "../../../messages/index.ts";
import type { DeckReport, Problem } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "./messages/index.ts";
import { DeckCheck, type ReadDeck } from "./DeckCheck.tsx";
import { useDecks } from "./useDecks.ts";

const MAX_DECK_MB = 4;
const MAX_NAME_LENGTH = 40;

/** The text to start from, and the name of the deck that it will replace. */
export interface DeckDraft {
  text: string;
  name: string;
}

export const NO_DRAFT: DeckDraft = { text: "", name: "" };

/** What has been typed for each deck. It outlasts the sheet, until the deck is kept. */
const typed = new Map<string, Signal<string>>();

/** Reads a pasted or chosen deck, and shows its cards before the room keeps it. */
export function OwnDeck({ draft, onKept }: { draft: DeckDraft; onKept: (name: string) => void }) {
  const deck = useSignal<ReadDeck | null>(null);
  const pasted = typed.get(draft.text) ?? signal(draft.text);
  typed.set(draft.text, pasted);

  function keep(name: string) {
    if (deck.value?.isTyped) typed.delete(draft.text);
    onKept(name);
  }

  return deck.value
    ? (
      <DeckCheck
        deck={deck.value}
        edits={draft.name}
        onKept={keep}
        onBack={() => deck.value = null}
      />
    )
    : <Source pasted={pasted} name={draft.name} onRead={(read) => deck.value = read} />;
}

interface SourceProps {
  pasted: Signal<string>;
  name: string;
  onRead: (deck: ReadDeck) => void;
}

function Source({ pasted, name, onRead }: SourceProps) {
  const { room } = useRoom();
  const { preview } = useDecks();
  const fault = useSignal<{ message: string; quote?: string } | null>(null);
  const busy = useSignal(false);
  const picker = useRef<HTMLInputElement>(null);
  const id = useId();
  const text = t.decks;

  async function read(source: Blob, fileName?: string) {
    fault.value = null;
    // A huge file is cut one byte past the limit, which is enough for the server to refuse it.
    const bytes = await source.slice(0, MAX_DECK_MB * 2 ** 20 + 1).arrayBuffer().catch(() => null);
    if (!bytes) return void (fault.value = { message: text.cannotOpen });
    busy.value = true;
    const { body: report, problem } = await upload<DeckReport>(room.code, bytes, {});
    busy.value = false;
    const taken = preview?.decks.map((deck) => deck.name) ?? [];
    const suggestedName = name ||
      freeName((fileName && nameFrom(fileName)) || text.defaultDeckName, taken);
    if (report) onRead({ report, bytes, suggestedName, isTyped: fileName === undefined });
    else fault.value = { message: explain(problem), quote: faultyLine(bytes, problem) };
  }

  async function readFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await read(file, file.name);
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
        onClick={() => read(new Blob([pasted.value]))}
      >
        {text.readCards}
      </Button>
      <Button disabled={busy.value} onClick={() => picker.current?.click()}>{text.upload}</Button>
      <input ref={picker} type="file" hidden onChange={(event) => readFile(event.currentTarget)} />
      <p class="note centred">{text.uploadHint(MAX_DECK_MB)}</p>
    </>
  );
}

const nameFrom = (fileName: string) => fileName.replace(/\.\w+$/, "").replace(/\s+/g, " ").trim();

/** The name itself, or else "name (2)", "name (3)" and so on. */
function freeName(wanted: string, taken: string[]) {
  for (let number = 1;; number++) {
    const ending = number > 1 ? ` (${number})` : "";
    const name = [...wanted].slice(0, MAX_NAME_LENGTH - ending.length).join("").trim() + ending;
    if (!taken.includes(name)) return name;
  }
}

function faultyLine(bytes: ArrayBuffer, { code, details }: Problem) {
  const isOnALine = /yaml|json|disabled|quotes/.test(code);
  const lines = isOnALine ? new TextDecoder().decode(bytes).split(/\r\n?|\n/) : [];
  return lines[Number(details.line) - 1];
}
