import { useSignal } from "@preact/signals";
import { upload } from "../../../live/http.ts";
import { explain } from "../../../messages/index.ts";
import type { DeckLayout, DeckReport } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { toast } from "../../../ui/Toast.tsx";
import { useForm } from "../../../ui/useForm.ts";
import { t } from "./messages/index.ts";
import { CardList } from "./CardList.tsx";
import { LayoutPicker } from "./LayoutPicker.tsx";
import { LeftOut } from "./LeftOut.tsx";
import { useDecks } from "./useDecks.ts";

export interface ReadDeck {
  report: DeckReport;
  bytes: ArrayBuffer;
  suggestedName: string;
  isTyped: boolean;
}

interface DeckCheckProps {
  deck: ReadDeck;
  /** The name of the deck that the host has chosen to edit, if any. */
  edits: string;
  onKept: (name: string) => void;
  onBack: () => void;
}

/** What the server made of a deck: its layout, all that is left out, and the good cards. */
export function DeckCheck({ deck, edits, onKept, onBack }: DeckCheckProps) {
  const { room } = useRoom();
  const { preview } = useDecks();
  const report = useSignal(deck.report);
  const choices = useSignal<DeckLayout | object>({});
  // A short list by category looks just like Taboo cards, and is what Impostor usually gets.
  const mayBeLists = room.game === "impostor" && deck.report.cards[0]?.disallowed.length;
  const isPicking = useSignal(deck.report.doubt !== null || Boolean(mayBeLists));
  const { cards, doubt, layout, sample } = report.value, text = t.decks;

  async function keep(name: string, replaces: boolean) {
    const { problem } = await upload(room.code, deck.bytes, choices.value, { name, replaces });
    if (!problem) onKept(name);
    return problem;
  }

  const form = useForm(deck.suggestedName, (name) => keep(name.trim(), name.trim() === edits));
  const typedName = form.field.value.value.trim();

  async function replace() {
    const problem = await keep(typedName, true);
    if (problem) toast(explain(problem));
  }

  async function readAs(chosen: DeckLayout) {
    const before = { choices: choices.value, report: report.value };
    choices.value = chosen;
    report.value = { ...report.value, layout: chosen };
    const { body, problem } = await upload<DeckReport>(room.code, deck.bytes, chosen);
    if (choices.value !== chosen) return;
    if (problem) toast(explain(problem));
    choices.value = body ? chosen : before.choices;
    report.value = body ?? before.report;
  }

  const isTaken = preview?.decks.some(({ name, isUploaded }) => isUploaded && name === typedName);
  const mustAsk = isTaken && typedName !== edits && cards.length > 0;
  return (
    <>
      {doubt && <p class="panel caution" role="alert">{explain(doubt)}</p>}
      {isPicking.value && (
        <LayoutPicker doubt={doubt?.code} sample={sample} layout={layout} onChange={readAs} />
      )}
      {doubt
        ? (
          <div class="button-pair">
            <Button onClick={onBack}>{t.shell.back}</Button>
            <Button look="primary" disabled={layout.secret === null} onClick={() => readAs(layout)}>
              {text.layoutIsRight}
            </Button>
          </div>
        )
        : (
          <form class="stack" onSubmit={form.onSubmit}>
            <TextField kind="title" label={text.deckName} {...form.field} />
            {isTaken && (
              <p class="note" role="status">{mustAsk ? text.nameIsTaken : text.replacesDeck}</p>
            )}
            {mustAsk && (
              <ConfirmButton
                key={typedName}
                label={text.replaceDeck}
                warning={text.replaceWarning(typedName)}
                onConfirm={replace}
              />
            )}
            <div class="row">
              <Button onClick={onBack}>{t.shell.back}</Button>
              <div class="grow stack">
                <Button look="primary" type="submit" disabled={cards.length === 0 || mustAsk}>
                  {text.keepDeck}
                </Button>
              </div>
            </div>
          </form>
        )}
      <LeftOut report={report.value} />
      {layout.secret !== null && <h3>{text.cardsRead(cards.length)}</h3>}
      {!isPicking.value && sample.length > 0 && (
        <Button
          look="quiet"
          onClick={() => isPicking.value = true}
        >
          {text.pickColumns}
        </Button>
      )}
      <CardList cards={cards} />
    </>
  );
}
