import type { OpenTable } from "../../../protocol.gen.ts";
import { t } from "../messages/index.ts";
import { TeamLabel } from "../teams.tsx";
import { deckTitle } from "../../parts/decks/Decks.tsx";

export function TabooListing({ table }: { table: OpenTable<"taboo"> }) {
  const { turnSeconds, turnsEach, decks } = table.settings;
  const { stage, turn, teams } = table.view!;
  const text = t.tabooSetup;
  return (
    <>
      <span class="note">
        {text.listing(teams.length, decks.map(deckTitle))} {text.pace(turnSeconds, turnsEach)}
      </span>
      {teams.map(({ number, seats }) => (
        <span key={number} class="listed-team">
          <TeamLabel team={number} />
          <span>
            {t.shell.list(seats.map((seat) => table.names[seat]!)) || t.taboo.gathering.nobody}
          </span>
        </span>
      ))}
      <span>{stage === "gathering" ? text.gathering : text.underWay(turn)}</span>
    </>
  );
}
