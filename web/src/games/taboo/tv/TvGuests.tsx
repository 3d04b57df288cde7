import { useRoom } from "../../../room/context.ts";
import { useGame } from "../../../room/useGame.ts";
import { t } from "../messages/index.ts";
import { TeamLabel } from "../teams.tsx";
import { Names } from "./Names.tsx";

/** The teams of the next game, in the TV's lobby. */
export function TvGuests() {
  const { seat } = useRoom();
  const teams = useGame<"taboo">().preview?.teams ?? [];
  return (
    <ul
      class="tv-lineup"
      aria-label={t.tabooSetup.teams}
      data-rows={Math.ceil(teams.length / 2)}
    >
      {teams.map((seats, at) => (
        <li key={at} class="panel tv-card">
          <TeamLabel team={at + 1} />
          <Names of={seats.flatMap((id) => seat(id)?.name ?? [])} />
        </li>
      ))}
    </ul>
  );
}
