import { useEffect, useMemo } from "preact/hooks";
import { Connection } from "../live/connection.ts";
import { explain, t } from "../messages/index.ts";
import { ConnectionContext, useRoom } from "../room/context.ts";
import { navigate } from "../route.ts";
import { Button } from "../ui/Button.tsx";
import { Join } from "./Join.tsx";
import { Lobby } from "./Lobby.tsx";
import { lastRoom } from "./memory.ts";
import { Notice } from "./Notice.tsx";
import { TopBar } from "./TopBar.tsx";
import { useGameModule } from "./useGameModule.ts";
import { useGuestMemory } from "./useTable.ts";

/** Everything at a room's address. It holds the connection for as long as it is shown. */
export function Room({ code }: { code: string }) {
  const connection = useMemo(() => new Connection(code), [code]);
  useEffect(() => () => connection.close(), [connection]);

  const farewell = connection.farewell.value;
  const seated = connection.you.value !== null;
  useEffect(() => {
    if (farewell && lastRoom.get() === code) lastRoom.set(null);
    else if (seated) lastRoom.set(code);
  }, [code, farewell, seated]);

  if (farewell || !connection.room.value) {
    return (
      <Notice text={farewell ? explain(farewell) : t.shell.connecting}>
        <Button look={farewell ? "primary" : "quiet"} onClick={() => navigate("/")}>
          {t.shell.home}
        </Button>
      </Notice>
    );
  }
  return (
    <ConnectionContext.Provider value={connection}>
      <div role="status">
        {!connection.online.value && <p class="reconnecting">{t.shell.reconnecting}</p>}
      </div>
      <Inside />
    </ConnectionContext.Provider>
  );
}

function Inside() {
  const { room, you } = useRoom();
  const game = useGameModule(room.game);
  useGuestMemory();
  if (game === "failed") {
    return (
      <Notice text={t.shell.loadFailed}>
        <Button look="primary" onClick={() => location.reload()}>{t.shell.reload}</Button>
      </Notice>
    );
  }
  if (game === "loading") return <Notice text={t.shell.connecting} />;
  if (you === null) return <Join game={game} />;
  return (
    <>
      <TopBar game={game} />
      {room.match === null ? <Lobby game={game} /> : <game.Screen key={room.match} />}
    </>
  );
}
