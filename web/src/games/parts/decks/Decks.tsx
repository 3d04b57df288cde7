import { useSignal } from "@preact/signals";
import { useRoom } from "../../../room/context.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { t } from "./messages/index.ts";
import { DeckViewer } from "./DeckViewer.tsx";
import { type DeckDraft, NO_DRAFT, OwnDeck } from "./OwnDeck.tsx";
import { useDecks } from "./useDecks.ts";
import "./decks.css";

const builtIn = (name: string) => new Map(Object.entries(t.decks.builtInDecks)).get(name);

export const deckTitle = (name: string) => builtIn(name)?.title ?? name;

export function Decks({ editable }: { editable: boolean }) {
  const { online } = useRoom();
  const { settings, preview, missing, change } = useDecks();
  const writing = useSignal<DeckDraft | null>(null);
  const viewing = useSignal<string | null>(null);
  const text = t.decks;
  if (!preview) return <p>{text.chosenDecks(settings.decks.map(deckTitle))}</p>;

  function tick(name: string, on: boolean) {
    change(({ decks }) => {
      const others = decks.filter((other) => other !== name && !missing.includes(other));
      return { decks: on ? [...others, name] : others };
    });
  }

  function onKept(name: string) {
    const staysAsChosen = name === writing.value?.name || settings.decks.includes(name);
    writing.value = null;
    if (staysAsChosen) return;
    // A few cards of your own would be lost among the hundreds of a built-in deck.
    const own = preview!.decks.filter(({ isUploaded }) => isUploaded).map((deck) => deck.name);
    change(({ decks }) => ({ decks: [...decks.filter((other) => own.includes(other)), name] }));
  }

  const viewed = preview.decks.find(({ name }) => name === viewing.value);
  return (
    <>
      {missing.map((name) => (
        <label key={name} class="row setting deck-choice">
          <input
            type="checkbox"
            checked
            disabled={!editable || !online}
            onChange={() => tick(name, false)}
          />
          <span class="grow">
            <strong dir="auto">{name}</strong>
            <span class="note">{text.missingDeck}</span>
          </span>
        </label>
      ))}
      {preview.decks.map(({ name, cards, isUploaded }) => (
        <div key={name} class="row deck-choice">
          <label class="row setting grow">
            <input
              type="checkbox"
              checked={settings.decks.includes(name)}
              disabled={!editable || !online}
              onChange={(event) => tick(name, event.currentTarget.checked)}
            />
            <span class="grow">
              <strong dir="auto">{deckTitle(name)}</strong>
              <span class="note">{isUploaded ? text.ownDeck : builtIn(name)?.hint}</span>
            </span>
            <span class="note">{text.cards(cards)}</span>
          </label>
          {editable && (
            <IconButton
              icon="eye"
              label={text.viewDeck(deckTitle(name))}
              onClick={() => viewing.value = name}
            />
          )}
        </div>
      ))}
      {editable && <Button onClick={() => writing.value = NO_DRAFT}>{text.addDeck}</Button>}
      {viewed && (
        <Sheet title={deckTitle(viewed.name)} onClose={() => viewing.value = null}>
          <DeckViewer
            deck={viewed}
            onEdit={(draft) => {
              viewing.value = null;
              writing.value = draft;
            }}
            onDeleted={() => {
              viewing.value = null;
              tick(viewed.name, false);
            }}
          />
        </Sheet>
      )}
      {writing.value && (
        <Sheet
          title={writing.value === NO_DRAFT ? text.addDeck : text.editDeck}
          ignoresOutsideTaps
          onClose={() => writing.value = null}
        >
          <OwnDeck draft={writing.value} onKept={onKept} />
        </Sheet>
      )}
    </>
  );
}
