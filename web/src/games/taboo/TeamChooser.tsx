import { upTo } from "../../lists.ts";
import { useRoom } from "../../room/context.ts";
import { Fitted } from "../../ui/Fitted.tsx";
import { t } from "./messages/index.ts";
import { lineupOf, type Teams } from "./setup/lineup.ts";
import { TeamMark, teamName } from "./teams.tsx";

interface TeamChooserProps {
  teams: Teams;
  /** Choices that the server has yet to confirm. */
  pending?: ReturnType<typeof lineupOf>;
  onMove: (seat: number, team: number) => void;
}

/** A row for each player. The rows keep their order, so that none moves during a tap. */
export function TeamChooser({ teams, pending = {}, onMove }: TeamChooserProps) {
  const { present, online } = useRoom();
  const shown = lineupOf(teams);
  return (
    <>
      <p class="note centred" role="status">
        {teams.map((seats, at) => t.tabooSetup.teamSize(teamName(at + 1), seats.length))
          .join(" · ")}
      </p>
      {present.filter(({ id }) => id in shown).map(({ id, name }) => (
        <div key={id} class="row" role="group" aria-label={name}>
          <Fitted class="grow lineup-name">{name}</Fitted>
          {upTo(teams.length).map((team) => (
            <button
              key={team}
              class="lineup-choice"
              type="button"
              aria-label={teamName(team)}
              aria-pressed={team === (pending[id] ?? shown[id])}
              disabled={!online}
              onClick={() => onMove(id, team)}
            >
              <TeamMark team={team} />
            </button>
          ))}
        </div>
      ))}
    </>
  );
}
