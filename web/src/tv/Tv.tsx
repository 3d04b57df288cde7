import { useEffect, useMemo } from "preact/hooks";
import { type GameName, GAMES } from "../games/index.ts";
import { Connection } from "../live/connection.ts";
import { explain, t } from "../messages/index.ts";
import { ConnectionContext, useRoom } from "../room/context.ts";
import { TvHands } from "../room/HandQueue.tsx";
import { useRoomToasts } from "../room/useRoomToasts.ts";
import { Notice } from "../ui/Notice.tsx";
import { useWakeLock } from "../ui/useWakeLock.ts";
import { Header } from "./Header.tsx";
import { Lobby } from "./Lobby.tsx";
import { caption, JoinedMidway, useJoinedMidway } from "./narration.ts";
import { useLoadedOrReload } from "./useLoadedOrReload.ts";
import { useRootClass } from "../ui/useRootClass.ts";
import { isCodeHidden } from "./hiddenCode.ts";
import { Scenery } from "./Scenery.tsx";
import { Shrunk } from "./Shrunk.tsx";
import { isSoundOn, mute } from "./sound.ts";
import { frame, speaker } from "./speaker.ts";
import { TvPodium } from "./TvPodium.tsx";
import { useIsPointerAwake } from "./useIsPointerAwake.ts";
import { useOneSound } from "./useOneSound.ts";
import "./tv.css";

if (frame) document.documentElement.classList.add("framed");

/** The shared screen. It sends no token, so the server tells it only what is public. */
export function Tv({ code }: { code: string }) {
  const connection = useMemo(() => new Connection(code, { anonymous: true, isStage: true }), [
    code,
  ]);
  useEffect(() => () => connection.close(), [connection]);
  useEffect(() => isSoundOn.subscribe((isOn) => connection.narrate(isOn)), [connection]);
  useEffect(() => frame?.plugIn?.(speaker), []);
  useRootClass("on-tv");

  const farewell = connection.farewell.value;
  if (farewell) return <Notice text={explain(farewell)} />;
  const turnedAway = connection.turnedAway.value;
  if (!connection.room.value) {
    return <Notice text={turnedAway ? explain(turnedAway) : t.shell.connecting} />;
  }
  return (
    <ConnectionContext.Provider value={connection}>
      <Frame trouble={turnedAway ? explain(turnedAway) : t.tv.reconnecting} />
    </ConnectionContext.Provider>
  );
}

function Frame({ trouble }: { trouble: string }) {
  const { room, isRunning, online } = useRoom();
  // In the lobby they stay until the sound is on, or nobody would know that there is any.
  const showsControls = useIsPointerAwake() || (room.match === null && !isSoundOn.value);
  const joinedMidway = useJoinedMidway();
  return (
    <div class="tv" data-controls={showsControls}>
      <Scenery />
      {!frame && <Fittings />}
      <TvHands />
      <main class="tv-stage">
        <JoinedMidway.Provider value={joinedMidway}>
          {room.showsPodium && !isRunning
            ? <TvPodium />
            : room.match === null
            ? <Lobby />
            : <Game key={room.match} />}
        </JoinedMidway.Provider>
      </main>
      <footer class="tv-captions">
        <Shrunk>
          <p role="status" aria-label={t.tv.captions}>
            {online ? caption.value || (room.paused && t.shell.paused) : trouble}
          </p>
        </Shrunk>
      </footer>
    </div>
  );
}

/** What a TV needs when it stands alone. Around a framed one, the player's page has all of it. */
function Fittings() {
  const { room } = useRoom();
  useWakeLock();
  useRoomToasts();
  useOneSound(room.onACall ? room.code : null, mute);
  return (
    <>
      <Header />
      {room.match !== null && !isCodeHidden.value && (
        <aside class="tv-corner">{t.lobby.room(room.code)}</aside>
      )}
    </>
  );
}

function Game() {
  const module = useLoadedOrReload(GAMES[useRoom().room.game as GameName]?.loadTv);
  if (typeof module === "object") return <module.TvScreen />;
  return <h1 class="tv-middle">{module === "failed" ? t.shell.loadFailed : t.shell.loading}</h1>;
}
