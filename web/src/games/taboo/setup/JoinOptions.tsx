import type { Signal } from "@preact/signals";
import { useGame } from "../../../room/useGame.ts";
import { Select } from "../../../ui/fields.tsx";
import { t } from "../messages/index.ts";
import { teamName } from "../teams.tsx";

const ANY_TEAM = 0;

/** Someone who walks into a running game chooses a team. In the lobby, the host does. */
export function TabooJoinOptions({ team }: { team: Signal<number> }) {
  const { room, settings, view } = useGame<"taboo">();
  const text = t.tabooSetup;
  if (!view || room.over) return null;
  if (!settings.lateJoin && view.stage !== "gathering") {
    return <p class="note centred">{room.hasClosed ? text.closed : t.home.late}</p>;
  }
  if (view.teams.length === 1) return null;
  return (
    <Select
      label={text.team}
      value={team.value}
      options={[ANY_TEAM, ...view.teams.map(({ number }) => number)]}
      describe={(number) =>
        number === ANY_TEAM
          ? text.anyTeam
          : text.teamSize(teamName(number), view.teams[number - 1]!.seats.length)}
      onChange={(number) => team.value = number}
    />
  );
}
