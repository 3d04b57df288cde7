import { useEffect, useMemo } from "preact/hooks";
import type { GameModule } from "../../games/module.ts";
import { Connection } from "../../live/connection.ts";
import { explain, t, translated } from "../../messages/index.ts";
import { areEyesClosed, SoundCheckDue } from "../../room/closedEyes.ts";
import { ConnectionContext, useRoom } from "../../room/context.ts";
import { SeasonTable } from "../../room/SeasonButton.tsx";
import { useRoomToasts } from "../../room/useRoomToasts.ts";
import { dropFragment, navigate, seatToken } from "../../route.ts";
import { Button } from "../../ui/Button.tsx";
import { lazy } from "../../ui/Lazy.tsx";
import { toast } from "../../ui/Toast.tsx";
import { useWakeLock } from "../../ui/useWakeLock.ts";
import { FollowLink } from "../changingPhones/FollowLink.tsx";
import { SeatRequest } from "../changingPhones/SeatRequest.tsx";
import { useRememberedHosting } from "../gameChoice/choices.ts";
import { Elections } from "../hosting/Elections.tsx";
import { PauseBanner } from "../hosting/PauseBanner.tsx";
import { lastRoom, lastSeat } from "../memory.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useRememberedGuests } from "../seats/useRememberedGuests.ts";
import { useGameModule } from "../useGameModule.ts";
import { Join } from "./Join.tsx";
import { OnACall } from "./OnACall.tsx";
import { TopBar } from "./TopBar.tsx";
import { useBackButtonGuard } from "./useBackButtonGuard.ts";
import { PodiumScreen } from "../../room/Podium.tsx";
import { DarkTools } from "../hosting/DarkTools.tsx";
import { isSoundChecked, PhoneNarrator } from "../hosting/PhoneNarrator.tsx";
import { isLentOut } from "../../room/lending.ts";
import "./roomPage.css";

const Lobby = lazy(async () => (await import("../lobby/Lobby.tsx")).Lobby);
const SoundCheck = lazy(async () =>
  (await translated(import("../hosting/SoundCheck.tsx"))).SoundCheck
);
const Season = lazy(async () => (await import("../season/Season.tsx")).Season);

/** Everything at a room's address. It holds the connection for as long as it is shown. */
export function Room({ code }: { code: string }) {
  const connection = useMemo(() => new Connection(code), [code]);
  useEffect(() => () => connection.close(), [connection]);

  const farewell = connection.farewell.value;
  const turnedAway = connection.turnedAway.value;
  const you = connection.you.value;
  const isKeptOut = connection.standing.value?.reason === "removed";
  useEffect(() => {
    if ((farewell || isKeptOut) && lastRoom.get() === code) lastRoom.set(null);
    else if (you !== null) {
      lastRoom.set(code);
      lastSeat.set(String(you));
    }
  }, [code, farewell, isKeptOut, you]);

  const problem = farewell ?? turnedAway;
  const waiting = connection.online.value ? t.room.newsIsBeingTold : t.shell.connecting;
  if (farewell || !connection.room.value) {
    return (
      <Notice text={problem ? explain(problem) : waiting}>
        <Button look={farewell ? "primary" : "quiet"} onClick={() => navigate("/")}>
          {t.shell.home}
        </Button>
      </Notice>
    );
  }
  return (
    <ConnectionContext.Provider value={connection}>
      <div role="status">
        {!connection.online.value && (
          <p class="reconnecting">{problem ? explain(problem) : t.shell.reconnecting}</p>
        )}
      </div>
      <OnACall part="OwnStage" />
      <SeasonTable.Provider value={Season}>
        <Connected />
      </SeasonTable.Provider>
    </ConnectionContext.Provider>
  );
}

function Connected() {
  const { room, you } = useRoom();
  const game = useGameModule(room.game);
  useRememberedGuests();
  // `you` is no dependency, or a phone that has just used the link would be warned too.
  useEffect(() => {
    if (!seatToken.value || you === null) return;
    toast(t.refusals["already-seated"]);
    dropFragment();
  }, [seatToken.value]);
  if (game === "failed") {
    return (
      <Notice text={t.shell.loadFailed}>
        <Button look="primary" onClick={() => location.reload()}>{t.shell.reload}</Button>
      </Notice>
    );
  }
  if (game === "loading") return <Notice text={t.shell.connecting} />;
  if (you !== null) return <Seated game={game} />;
  return seatToken.value ? <FollowLink token={seatToken.value} /> : <Join game={game} />;
}

function Seated({ game }: { game: GameModule }) {
  const { room, isRunning, isHost } = useRoom();
  useWakeLock();
  useBackButtonGuard();
  useRoomToasts();
  useRememberedHosting();
  const isCheckDue = game.needsNarrator?.(room.settings) && !isSoundChecked.value;
  return (
    <SoundCheckDue.Provider value={isCheckDue ? SoundCheck : null}>
      {areEyesClosed.value ? isHost && room.tools.length > 0 && <DarkTools /> : (
        <>
          <OnACall part="SoundButton" />
          <TopBar game={game} />
          {!game.showsPause && <PauseBanner />}
          <Elections />
          {!isLentOut.value && <SeatRequest />}
        </>
      )}
      <PhoneNarrator />
      {room.showsPodium && !isRunning
        ? <PodiumScreen />
        : room.match === null
        ? <Lobby game={game} />
        : <game.Screen key={room.match} />}
    </SoundCheckDue.Provider>
  );
}
