import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type GameName, GAMES, loadEveryGame } from "../../games/index.ts";
import { explain, t } from "../../messages/index.ts";
import type { Library, LibraryItem, Problem } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { download } from "../../ui/download.ts";
import { TextField } from "../../ui/fields.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { toast } from "../../ui/Toast.tsx";
import { useForm } from "../../ui/useForm.ts";
import { OnlyForHosts } from "../home/OnlyForHosts.tsx";
import { deleteItem, fetchFile, importFile, renameItem } from "./requests.ts";
import "./library.css";

const MEGABYTE = 2 ** 20;
/** The server takes a file this much larger than a full library. */
const FILE_ALLOWANCE = 4 * MEGABYTE;

export const wordsFor = (kind: string) => t.library.kinds[kind as keyof typeof t.library.kinds];

interface ItemsProps {
  library: Library;
  onChange: () => void;
  /** A button beside an item. */
  action?: (item: LibraryItem) => ComponentChildren;
}

/** All that a library holds, with the tools to look after it. */
export function Items({ library, onChange, action }: ItemsProps) {
  const { items, bytes, mostItems, mostBytes } = library;
  const text = t.library;
  const kinds = Object.keys(text.kinds).filter((kind) => items.some((item) => item.kind === kind));
  return (
    <>
      {kinds.map((kind) => (
        <section key={kind} class="list library-group" aria-label={wordsFor(kind).title}>
          <h2 class="eyebrow">{wordsFor(kind).title}</h2>
          {items.filter((item) =>
            item.kind === kind
          ).map((item) => (
            <div key={item.id} class="panel row library-item">
              <p class="grow">
                <strong dir="auto">{item.name}</strong>
                <span class="note">{describe(item)}</span>
              </p>
              {action?.(item)}
              <SheetButton icon="more" title={text.edit(item.name)}>
                {(close) => <ItemTools item={item} onChange={() => (close(), onChange())} />}
              </SheetButton>
            </div>
          ))}
        </section>
      ))}
      <Files library={library} onChange={onChange} />
      <p class="note centred">
        {text.fullness(items.length, mostItems, Math.ceil(bytes / MEGABYTE), mostBytes / MEGABYTE)}
      </p>
    </>
  );
}

function describe({ kind, game, entries }: LibraryItem) {
  const words = wordsFor(kind);
  if (game && game in GAMES) return t.games[game as GameName].title;
  return "entries" in words ? words.entries(entries ?? 0) : "";
}

async function exportFile(name: string, id?: number) {
  const { body, problem } = await fetchFile(id);
  if (problem) toast(explain(problem));
  else download(`${name}.parlour.json`, "application/json", JSON.stringify(body));
}

function ItemTools({ item, onChange }: { item: LibraryItem; onChange: () => void }) {
  const text = t.library;
  const form = useForm(item.name, async (name) => {
    const { problem } = await renameItem(item.id, name);
    return problem ?? void onChange();
  });

  async function remove() {
    const { problem } = await deleteItem(item.id);
    if (problem) toast(explain(problem));
    else onChange();
  }

  return (
    <>
      <form class="stack" onSubmit={form.onSubmit}>
        <TextField kind="title" label={t.lobby.newName} {...form.field} />
        <Button type="submit">{t.lobby.rename}</Button>
      </form>
      <Button onClick={() => exportFile(item.name, item.id)}>{text.exportOne}</Button>
      <ConfirmButton label={text.delete} warning={text.deleteWarning} onConfirm={remove} />
    </>
  );
}

function Files({ library, onChange }: ItemsProps) {
  const text = t.library;
  const picker = useRef<HTMLInputElement>(null);
  const fault = useSignal("");
  const isBusy = useSignal(false);

  const needsPassword = useSignal<File | null>(null);
  const form = useForm("", (password) => send(needsPassword.value!, password));

  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > library.mostBytes + FILE_ALLOWANCE) {
      fault.value = text.fileTooLarge(library.mostBytes / MEGABYTE);
      return;
    }
    await send(file, form.field.value.value);
    // Without this, choosing the same file again would do nothing.
    input.value = "";
  }

  /** Gives a problem only if it is the password's. */
  async function send(file: File, password: string) {
    isBusy.value = true;
    const { body, problem } = await importFile(file, password);
    if (problem?.details.cause) await loadEveryGame();
    isBusy.value = false;
    needsPassword.value = problem?.code === "hosting-password" ? file : null;
    fault.value = problem && !needsPassword.value ? explainFault(problem) : "";
    if (problem) return needsPassword.value ? problem : undefined;
    toast(text.imported(body.added, body.hadAlready));
    onChange();
  }

  return (
    <>
      <div class="button-pair">
        <OnlyForHosts>
          <Button disabled={isBusy.value} onClick={() => picker.current?.click()}>
            {text.import}
          </Button>
        </OnlyForHosts>
        {library.items.length > 0 && (
          <Button onClick={() => exportFile(text.title)}>{text.exportAll}</Button>
        )}
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      {needsPassword.value && (
        <form class="panel stack" onSubmit={form.onSubmit}>
          <p>{text.onlyForHosts}</p>
          <TextField kind="password" label={t.home.hostingPassword} {...form.field} />
          <Button type="submit" disabled={isBusy.value}>{text.importNow}</Button>
        </form>
      )}
      {fault.value && <p class="panel caution" role="alert">{fault.value} {text.nothingImported}
      </p>}
    </>
  );
}

function explainFault(problem: Problem) {
  const { cause } = problem.details;
  return explain(problem) + (cause ? ` ${explain({ ...problem, code: String(cause) })}` : "");
}
