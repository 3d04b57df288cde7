import type { Signal } from "@preact/signals";
import { t } from "../../../messages/index.ts";
import type { TabooView } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { Select } from "../../../ui/fields.tsx";
import { teamName } from "../teams.tsx";
import { useSetup } from "./useSetup.ts";

const ANY_TEAM = 0;

/** Someone who walks into a running game chooses a team. In the lobby, the host does. */
export function TabooJoinOptions({ team }: { team: Signal<number> }) {
  const { connection, room } = useRoom();
  const { settings } = useSetup();
  const view = connection.view.value as TabooView | null;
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
