import { deleteUpload, fetchUpload } from "../../../live/http.ts";
import { explain } from "../../../messages/index.ts";
import type { DeckChoice, WrittenDeck } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { download } from "../../../ui/download.ts";
import { toast } from "../../../ui/Toast.tsx";
import { useReply } from "../../../ui/useReply.ts";
import { t } from "./messages/index.ts";
import { CardList } from "./CardList.tsx";
import type { DeckDraft } from "./OwnDeck.tsx";

interface DeckViewerProps {
  deck: DeckChoice;
  onEdit: (draft: DeckDraft) => void;
  onDeleted: () => void;
}

export function DeckViewer({ deck: { name, isUploaded }, onEdit, onDeleted }: DeckViewerProps) {
  const { code } = useRoom().room;
  const reply = useReply(() => fetchUpload<WrittenDeck>(code, name), [name]);
  const words = t.decks;
  if (!reply?.body) return <p role="status">{reply ? explain(reply.problem) : t.shell.loading}</p>;
  const { cards, text } = reply.body;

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
        <Button onClick={() => download(`${name}.csv`, "text/csv", text)}>{words.download}</Button>
      </div>
      {isUploaded && (
        <ConfirmButton label={words.deleteDeck} warning={words.deleteWarning} onConfirm={remove} />
      )}
      <CardList cards={cards} />
    </>
  );
}
