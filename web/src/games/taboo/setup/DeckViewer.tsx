import { useEffect, useState } from "preact/hooks";
import { deleteUpload, fetchUpload, type Reply } from "../../../live/http.ts";
import { explain, t } from "../../../messages/index.ts";
import type { DeckChoice, WrittenDeck } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { toast } from "../../../ui/Toast.tsx";
import { CardList } from "./CardList.tsx";
import type { DeckDraft } from "./OwnDeck.tsx";

/** With this mark at its start, a spreadsheet opens the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

interface DeckViewerProps {
  deck: DeckChoice;
  onEdit: (draft: DeckDraft) => void;
  onDeleted: () => void;
}

export function DeckViewer({ deck: { name, isUploaded }, onEdit, onDeleted }: DeckViewerProps) {
  const { code } = useRoom().room;
  const [reply, setReply] = useState<Reply<WrittenDeck>>();
  useEffect(() => void fetchUpload<WrittenDeck>(code, name).then(setReply), [name]);
  const words = t.tabooSetup;
  if (!reply?.body) return <p role="status">{reply ? explain(reply.problem) : t.shell.loading}</p>;
  const { cards, text } = reply.body;

  function download() {
    const href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, text], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
  }

  async function remove() {
    const { problem } = await deleteUpload(code, name);
    if (problem) toast(explain(problem));
    else onDeleted();
  }

  return (
    <>
      <div class="button-pair">
        <Button onClick={() => onEdit({ text, name: isUploaded ? name : "" })}>
          {isUploaded ? words.edit : words.editCopy}
        </Button>
        <Button onClick={download}>{words.download}</Button>
      </div>
      {isUploaded && (
        <ConfirmButton label={words.deleteDeck} warning={words.deleteWarning} onConfirm={remove} />
      )}
      <CardList cards={cards} />
    </>
  );
}
