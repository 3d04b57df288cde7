import type { ComponentChildren } from "preact";
import { explain } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { SheetButton } from "../../../ui/SheetButton.tsx";
import { t } from "./messages/index.ts";
import { Decks, deckTitle } from "./Decks.tsx";
import { useDecks } from "./useDecks.ts";

/** The decks in the lobby, with the host's way to change them. The children warn about them. */
export function ChosenDecks({ children }: { children?: ComponentChildren }) {
  const { isHost, room } = useRoom();
  const { settings, preview, missing } = useDecks();
  const text = t.decks;
  const editable = isHost && room.tools.includes("configure");
  if (!preview) return null;
  return (
    <>
      <h2 class="eyebrow centred">{text.title}</h2>
      <p class="panel centred deck-summary">
        <strong>{text.chosenDecks(settings.decks.map(deckTitle))}</strong>
        <span class="note">
          {preview.cards === 0 && missing.length === 1
            ? text.missingDeck
            : text.cardsUnseen(preview.freshCards, preview.cards)}
        </span>
      </p>
      {missing.filter((name) => name !== room.obstacle?.details.name).map((name) => (
        <p key={name} class="panel caution" role="status">
          {explain({ code: "no-such-deck", details: { name } })}
        </p>
      ))}
      {missing.length === 0 && children}
      <SheetButton icon="book" title={text.title} label={editable ? text.chooseDecks : text.title}>
        <Decks editable={editable} />
      </SheetButton>
    </>
  );
}
