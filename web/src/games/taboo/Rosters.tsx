import { useRoom } from "../../room/context.ts";
import { Tile, type TileNote, Tiles } from "../../ui/Tile.tsx";
import { t } from "./messages/index.ts";
import { TeamLabel, teamName } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";

/** Every team, with its players in turn order. */
export function Rosters({ noteOn }: { noteOn: (seat: number) => TileNote | null }) {
  const { isOffline, seat } = useRoom();
  const { view, you, settings, nameOf } = useTaboo();

  function notesOn(id: number) {
    const isMissed = !settings.onePhone && isOffline(seat(id));
    const notes: (TileNote | null)[] = [
      id === you ? { text: t.lobby.you } : null,
      isMissed ? { text: t.lobby.offline, icon: "offline", tone: "danger" } : noteOn(id),
    ];
    return notes.filter((note) => note !== null);
  }

  return (
    <>
      {view.teams.map(({ number, seats }) => (
        <section key={number} class="list roster">
          <h2>
            <TeamLabel team={number} />
          </h2>
          {seats.length === 0 && <p class="note">{t.taboo.gathering.nobody}</p>}
          <Tiles label={teamName(number)}>
            {seats.map((id, index) => (
              <Tile key={id} number={index + 1} name={nameOf(id)} notes={notesOn(id)} />
            ))}
          </Tiles>
        </section>
      ))}
    </>
  );
}
