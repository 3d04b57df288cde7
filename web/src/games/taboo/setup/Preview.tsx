import { t } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { SheetButton } from "../../../ui/SheetButton.tsx";
import { Decks, deckTitle } from "./Decks.tsx";
import { Phones } from "./Phones.tsx";
import { TeamPanels } from "./TeamPanels.tsx";
import { useSetup } from "./useSetup.ts";

export function TabooPreview() {
  const { isHost } = useRoom();
  const { settings, preview } = useSetup();
  const text = t.tabooSetup;
  if (!preview) return null;
  const hasNames = !(settings.onePhone && settings.justTeams);
  const { cards, freshCards, cardsNeeded, rounds } = preview;
  const shortage = cards < cardsNeeded ? text.deckTooSmall : text.fewUnseen;
  return (
    <>
      {isHost && <Phones />}
      {hasNames && (
        <>
          <h2 class="eyebrow centred">{text.teams}</h2>
          {preview.teams.length < settings.teams && <p class="note centred">{text.oneTeam}</p>}
          <TeamPanels teams={preview.teams} />
        </>
      )}
      <h2 class="eyebrow centred">{text.decks}</h2>
      <p class="panel centred deck-summary">
        <strong>{text.chosenDecks(settings.decks.map(deckTitle))}</strong>
        <span class="note">{text.cardsUnseen(preview.freshCards, preview.cards)}</span>
      </p>
      {cards > 0 && freshCards < cardsNeeded && (
        <p class="panel caution" role="status">{shortage(cardsNeeded)}</p>
      )}
      {isHost && (
        <SheetButton icon="book" title={text.decks} label={text.chooseDecks}>
          <Decks editable />
        </SheetButton>
      )}
      <p class="note centred">
        {hasNames && text.pace(settings.turnSeconds, settings.turnsEach)}{" "}
        {settings.equalTurns && text.rounds(rounds, preview.teams.length)}
      </p>
    </>
  );
}
