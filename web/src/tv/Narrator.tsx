import { useEffect, useMemo, useState } from "preact/hooks";
import { type GameName, GAMES } from "../games/index.ts";
import { Connection } from "../live/connection.ts";
import { ConnectionContext, useRoom } from "../room/context.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import { JoinedMidway } from "./narration.ts";
import { enableSound, mute } from "./sound.ts";
import { useBed } from "./useSoundtrack.ts";

export { Volumes } from "./Volumes.tsx";

/** The TV's sound on a phone. It has a connection without a token, so it knows no secret. */
export function Narrator() {
  const { code } = useRoom().room;
  const connection = useMemo(() => new Connection(code, { anonymous: true }), [code]);
  useEffect(() => {
    enableSound();
    connection.narrate(true);
    return () => {
      mute();
      connection.close();
    };
  }, [connection]);
  if (!connection.room.value) return null;
  return (
    <ConnectionContext.Provider value={connection}>
      <Listening />
    </ConnectionContext.Provider>
  );
}

function Listening() {
  const { match, game } = useRoom().room;
  const [firstMatch] = useState(match);
  const module = useLoaded(GAMES[game as GameName].loadTv);
  if (match === null) return <LobbyMusic />;
  return (
    <JoinedMidway.Provider value={match === firstMatch}>
      {typeof module === "object" && <module.Voice key={match} />}
    </JoinedMidway.Provider>
  );
}

function LobbyMusic() {
  useBed("lobby");
  return null;
}
