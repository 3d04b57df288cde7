import type { GameName } from "../../games/index.ts";
import type { GameModule } from "../../games/module.ts";
import { t } from "../../messages/index.ts";
import { Chat } from "../../room/Chat.tsx";
import { useRoom } from "../../room/context.ts";
import { Scoreboard } from "../../room/Scoreboard.tsx";
import { SeasonButton } from "../../room/SeasonButton.tsx";
import { StartButton } from "../../room/StartButton.tsx";
import { useObstacle } from "../../room/useObstacle.ts";
import { useAllTimeScores, useScores } from "../../room/useScores.ts";
import { Button } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useSettling } from "../../ui/settling.ts";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { mayLockItself } from "../../ui/useWakeLock.ts";
import { Invite } from "../links/Invite.tsx";
import { ShowOnTv } from "../links/ShowOnTv.tsx";
import { Seats } from "../seats/Seats.tsx";
import { usePlayers } from "../../room/usePlayers.ts";
import { CannotPlay } from "./CannotPlay.tsx";
import { FillingTools, LobbyTools } from "./LobbyTools.tsx";
import { ChangeFigure } from "../seats/FigurePicker.tsx";
import { PodiumButton } from "../../room/Podium.tsx";

export function Lobby({ game }: { game: GameModule }) {
  const { room, isHost } = useRoom();
  const { players } = usePlayers();
  const canChange = room.tools.includes("configure");
  const editable = isHost && canChange;
  const foot = (
    <>
      <MainAction />
      <div class="row">
        <SheetButton icon="sliders" title={t.lobby.houseRules} label={t.lobby.houseRules}>
          {!editable && <p class="note">{canChange ? t.lobby.rulesByHost : t.lobby.rulesFixed}</p>}
          <game.Settings editable={editable} />
        </SheetButton>
        <Chat />
      </div>
    </>
  );
  return (
    <Screen foot={foot}>
      <p class="visually-hidden">{t.room.headphones}</p>
      {room.calledOffBy && !isHost && (
        <p class="panel caution" role="status">{t.lobby.calledOff(room.calledOffBy)}</p>
      )}
      {room.name && <p class="eyebrow centred room-name" dir="auto">{room.name}</p>}
      {isHost && <Invite />}
      <div class="row">
        <h1 class="grow">{t.games[room.game as GameName].title}</h1>
        <p class="eyebrow" role="status">{t.lobby.headCount(players.length)}</p>
      </div>
      {editable && <FillingTools />}
      {editable && <CannotPlay />}
      <Seats />
      {mayLockItself() && <p class="note centred">{t.lobby.autoLock}</p>}
      {editable && <LobbyTools />}
      <Standings />
      <game.Preview />
      <ChangeFigure />
      {isHost && <ShowOnTv />}
      {!isHost && <Invite />}
    </Screen>
  );
}

function Standings() {
  const isTonight = useScores().length > 0, allTime = useAllTimeScores();
  if (allTime.length === 0) return <SeasonButton />;
  return (
    <>
      <h2>{isTonight ? t.room.scores.title : t.season.allTimeScores}</h2>
      <Scoreboard isAllTime={!isTonight} />
      <SeasonButton />
      <PodiumButton />
    </>
  );
}

function MainAction() {
  const { room, you, isHost, online, seat, send } = useRoom();
  const obstacle = useObstacle();
  const ready = seat(you)?.ready ?? false;
  useSettling(room.needsReady && ready);
  if (isHost && (ready || !room.needsReady)) return <StartButton label={t.lobby.start} />;
  return (
    <>
      <p class="note centred">
        {obstacle ?? t.lobby.hostStarts(seat(room.host)?.name ?? t.lobby.host)}
      </p>
      {room.needsReady && (
        <Button
          look={ready ? "plain" : "primary"}
          disabled={!online}
          onClick={() => send({ type: "set-ready", ready: !ready })}
        >
          {ready ? t.lobby.notReady : t.lobby.imReady}
        </Button>
      )}
    </>
  );
}
