import { useSignal } from "@preact/signals";
import { t } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { OwnDeck } from "./OwnDeck.tsx";
import { useSetup } from "./useSetup.ts";

const builtIn = (name: string) => new Map(Object.entries(t.tabooSetup.builtInDecks)).get(name);

export const deckTitle = (name: string) => builtIn(name)?.title ?? name;

export function Decks({ editable }: { editable: boolean }) {
  const { online } = useRoom();
  const { settings, preview, change } = useSetup();
  const adding = useSignal(false);
  const text = t.tabooSetup;
  if (!preview) return <p>{text.chosenDecks(settings.decks.map(deckTitle))}</p>;

  function tick(name: string, on: boolean) {
    change(({ decks }) => {
      // A deck that the server no longer has shows no box to untick, so it is dropped here.
      const others = decks.filter((other) =>
        other !== name && preview?.decks.some((deck) => deck.name === other)
      );
      return { decks: on ? [...others, name] : others };
    });
  }

  function onKept(name: string) {
    adding.value = false;
    tick(name, true);
  }

  return (
    <>
      {preview.decks.map(({ name, cards, isUploaded }) => (
        <label key={name} class="row setting deck-choice">
          <input
            type="checkbox"
            checked={settings.decks.includes(name)}
            disabled={!editable || !online}
            onChange={(event) =>
              tick(name, event.currentTarget.checked)}
          />
          <span class="grow">
            <strong dir="auto">{deckTitle(name)}</strong>
            <span class="note">{isUploaded ? text.ownDeck : builtIn(name)?.hint}</span>
          </span>
          <span class="note">{text.cards(cards)}</span>
        </label>
      ))}
      {editable && <Button onClick={() => adding.value = true}>{text.addDeck}</Button>}
      {adding.value && (
        <Sheet title={text.addDeck} onClose={() => adding.value = false}>
          <OwnDeck onKept={onKept} />
        </Sheet>
      )}
    </>
  );
}
