import type { Games } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { useGame } from "../../../room/useGame.ts";
import { ChosenDecks } from "../../parts/decks/ChosenDecks.tsx";
import { t } from "../messages/index.ts";
import { deckTitle } from "../../parts/decks/Decks.tsx";
import { TeamMark, teamName } from "../teams.tsx";
import { Phones } from "./Phones.tsx";
import { TeamPanels } from "./TeamPanels.tsx";

export function TabooSummary() {
  const { settings, preview } = useGame<"taboo">();
  if (preview && preview.cards > 0 && preview.freshCards < preview.cardsNeeded) {
    return <>{t.decks.cardsUnseen(preview.freshCards, preview.cards)}</>;
  }
  return (
    <>
      {t.decks.chosenDecks(settings.decks.map(deckTitle))} ·{" "}
      {t.shell.duration(settings.turnSeconds)}
    </>
  );
}

export function teamNote(seat: number, preview: Games["taboo"]["preview"] | null) {
  const team = (preview?.teams.findIndex((seats) => seats.includes(seat)) ?? -1) + 1;
  return team ? { text: teamName(team), badge: <TeamMark team={team} /> } : undefined;
}

export function TabooSetup() {
  const { isHost } = useRoom();
  const { settings, preview } = useGame<"taboo">();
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
      <ChosenDecks>
        {cards > 0 && freshCards < cardsNeeded && (
          <p class="panel caution" role="status">{shortage(cardsNeeded)}</p>
        )}
      </ChosenDecks>
      <p class="note centred">
        {hasNames && text.pace(settings.turnSeconds, settings.turnsEach)}{" "}
        {settings.equalTurns && text.rounds(rounds, preview.teams.length)}
      </p>
    </>
  );
}
