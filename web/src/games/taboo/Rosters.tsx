import { useRoom } from "../../room/context.ts";
import { presenceNotes, useTileOf } from "../../room/useTileOf.ts";
import { Table } from "../../ui/Table.tsx";
import type { TileNote } from "../../ui/Tile.tsx";
import { t } from "./messages/index.ts";
import { TeamLabel, teamName } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";

/** Every team, with its players in turn order. */
export function Rosters() {
  const { isOffline, seat } = useRoom(), tileOf = useTileOf();
  const { view, you, settings, hasNames } = useTaboo();

  function placeOf(id: number): TileNote | false {
    if (view.stage === "gathering") {
      const isReady = !view.unready.includes(id);
      return isReady
        ? { text: t.lobby.ready, badge: "check" }
        : { text: t.taboo.gathering.notReady };
    }
    if (view.stage === "over") return false;
    if (id === view.giver) return { text: t.taboo.offer.giver };
    return id === view.nextGiver && { text: t.taboo.offer.next };
  }

  const tileFor = (id: number) => ({
    ...tileOf(id, [
      ...presenceNotes({ isMe: id === you, offline: !settings.onePhone && isOffline(seat(id)) }),
      placeOf(id),
    ]),
    isLit: view.stage === "playing" && id === view.giver,
  });

  return (
    <>
      {view.teams.map(({ number, seats }) => (
        <section key={number} class="roster">
          <h2>
            <TeamLabel team={number} />
            {seats.length === 0 && <span class="note">{t.taboo.gathering.nobody}</span>}
          </h2>
          <Table
            label={teamName(number)}
            tiles={hasNames ? seats.map(tileFor) : []}
            fills
            isOneOfSeveral
          />
        </section>
      ))}
    </>
  );
}
