import { useEffect, useState } from "preact/hooks";
import { type GameName, GAMES } from "../../games/index.ts";
import { fetchOpenTables } from "../../live/http.ts";
import { t } from "../../messages/index.ts";
import type { OpenTable } from "../../protocol.gen.ts";
import { navigate, roomPath } from "../../route.ts";
import { useGameModule } from "../useGameModule.ts";

const REFRESH_MS = 5000;

/** The public rooms, which other clients have made. Rooms made on the page are never listed. */
export function OpenRooms() {
  const [tables, setTables] = useState<OpenTable[]>([]);
  useEffect(() => {
    async function refresh() {
      const { body } = await fetchOpenTables();
      if (body) setTables(body.filter(({ game }) => game in GAMES));
    }
    refresh();
    const refreshing = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(refreshing);
  }, []);

  if (tables.length === 0) return null;
  return (
    <section class="stack" aria-label={t.home.openRooms}>
      <h2 class="eyebrow centred">{t.home.openRooms}</h2>
      {tables.map((table) => <OpenRoom key={table.code} table={table} />)}
    </section>
  );
}

function OpenRoom({ table }: { table: OpenTable }) {
  const game = useGameModule(table.game);
  const Listing = typeof game === "object" && game.Listing;
  return (
    <button
      class="panel open-room"
      type="button"
      onClick={() => navigate(roomPath(table.code))}
    >
      <span class="eyebrow">{t.lobby.room(table.code)}</span>
      <strong>{t.games[table.game as GameName].title}</strong>
      {Listing && <Listing table={table} />}
      <span class="note">{t.home.online(table.online)}</span>
    </button>
  );
}
