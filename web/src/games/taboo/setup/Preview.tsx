import { t } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { SheetButton } from "../../../ui/SheetButton.tsx";
import { Decks, deckTitle } from "./Decks.tsx";
import { TeamPanels } from "./TeamPanels.tsx";
import { useSetup } from "./useSetup.ts";

export function TabooPreview() {
  const { isHost } = useRoom();
  const { settings, preview } = useSetup();
  const text = t.tabooSetup;
  if (!preview) return null;
  return (
    <>
      <h2 class="eyebrow centred">{text.teams}</h2>
      <TeamPanels teams={preview.teams} />
      <h2 class="eyebrow centred">{text.decks}</h2>
      <p class="panel centred deck-summary">
        <strong>{text.chosenDecks(settings.decks.map(deckTitle))}</strong>
        <span class="note">{text.cardsUnseen(preview.freshCards, preview.cards)}</span>
      </p>
      {isHost && (
        <SheetButton icon="book" title={text.decks} label={text.chooseDecks}>
          <Decks editable />
        </SheetButton>
      )}
      <p class="note centred">{text.pace(settings.turnSeconds, settings.turnsEach)}</p>
    </>
  );
}
