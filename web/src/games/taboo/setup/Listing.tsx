import { t } from "../../../messages/index.ts";
import type { OpenTable, TabooSettings } from "../../../protocol.gen.ts";
import { deckTitle } from "./Decks.tsx";

export function TabooListing({ table }: { table: OpenTable }) {
  const { teams, turnSeconds, turnsEach, decks } = table.settings as TabooSettings;
  const text = t.tabooSetup;
  return (
    <span class="note">
      {text.listing(teams, decks.map(deckTitle))} {text.pace(turnSeconds, turnsEach)}
    </span>
  );
}
