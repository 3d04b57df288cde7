import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { type GameName, GAMES } from "../games/index.ts";
import { Connection } from "../live/connection.ts";
import { ConnectionContext, useRoom } from "../room/context.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import { JoinedMidway, useJoinedMidway } from "./narration.ts";
import { enableSound, isSoundOn, mute } from "./sound.ts";
import { usePodiumSound } from "./TvPodium.tsx";
import { useBed } from "./useSoundtrack.ts";

export { Volumes } from "./Volumes.tsx";

/** The host's phone, as the one that speaks for a room. */
export function Narrator() {
  useLayoutEffect(() => {
    enableSound();
    return mute;
  }, []);
  return <Soundtrack />;
}

/** The TV's sound on a phone. It has a connection without a token, so it knows no secret. */
export function Soundtrack({ isStage = false }) {
  const { code } = useRoom().room;
  const connection = useMemo(() => new Connection(code, { anonymous: true, isStage }), [code]);
  useEffect(() => () => connection.close(), [connection]);
  useEffect(() => isSoundOn.subscribe((isOn) => connection.narrate(isOn)), [connection]);
  if (!connection.room.value) return null;
  return (
    <ConnectionContext.Provider value={connection}>
      <Listening />
    </ConnectionContext.Provider>
  );
}

function Listening() {
  const { room: { match, game, showsPodium }, isRunning } = useRoom();
  const joinedMidway = useJoinedMidway();
  const module = useLoaded(GAMES[game as GameName].loadTv);
  if (showsPodium && !isRunning) return <PodiumSound />;
  if (match === null) return <LobbyMusic />;
  return (
    <JoinedMidway.Provider value={joinedMidway}>
      {typeof module === "object" && <module.Voice key={match} />}
    </JoinedMidway.Provider>
  );
}

function PodiumSound() {
  usePodiumSound();
  return null;
}

function LobbyMusic() {
  useBed("lobby");
  return null;
}
