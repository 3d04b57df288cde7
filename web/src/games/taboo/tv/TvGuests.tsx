import { useRoom } from "../../../room/context.ts";
import { useGame } from "../../../room/useGame.ts";
import { densityFor, Name } from "../../../ui/Name.tsx";
import { t } from "../messages/index.ts";
import { TeamLabel } from "../teams.tsx";

/** The teams of the next game, in the TV's lobby. */
export function TvGuests() {
  const { seat } = useRoom();
  const teams = useGame<"taboo">().preview?.teams ?? [];
  return (
    <ul
      class="tv-lineup"
      aria-label={t.tabooSetup.teams}
      data-crowd={densityFor(teams.flat().length)}
    >
      {teams.map((seats, at) => (
        <li key={at} class="panel tv-card">
          <TeamLabel team={at + 1} />
          <p>{seats.map((id) => seat(id) && <Name key={id}>{seat(id)!.name}</Name>)}</p>
        </li>
      ))}
    </ul>
  );
}
