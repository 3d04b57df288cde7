import type { GameModule } from "../../games/module.ts";
import { t } from "../../messages/index.ts";
import { Chat } from "../../room/Chat.tsx";
import { useRoom } from "../../room/context.ts";
import { SittingOut } from "../../room/SittingOut.tsx";
import { StartButton } from "../../room/StartButton.tsx";
import { useObstacle } from "../../room/useObstacle.ts";
import { usePlayers } from "../../room/usePlayers.ts";
import { Button } from "../../ui/Button.tsx";
import { Fitted } from "../../ui/Fitted.tsx";
import { useMood } from "../../ui/mood.ts";
import { Screen } from "../../ui/Screen.tsx";
import { useSettling } from "../../ui/settling.ts";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { mayLockItself } from "../../ui/useWakeLock.ts";
import { Invite } from "../links/Invite.tsx";
import { SeatsWithTools } from "../seats/EditableSeats.tsx";
import { Seats } from "../seats/Seats.tsx";
import { AddBots } from "./AddBots.tsx";
import { AddPlayers } from "./AddPlayers.tsx";
import { CannotPlay } from "./CannotPlay.tsx";
import { NextGame } from "./NextGame.tsx";
import "./lobby.css";

/** The invitation, the people, the game and Start. All else is in the menu. */
export function Lobby({ game }: { game: GameModule }) {
  const { room, isHost } = useRoom();
  const editable = isHost && room.tools.includes("configure");
  useMood("dusk");

  const head = (
    <div class="list lobby-head">
      <p class="visually-hidden">{t.room.headphones}</p>
      {room.name && <Fitted class="eyebrow centred">{room.name}</Fitted>}
      {room.calledOffBy && !isHost && (
        <p class="panel caution" role="status">{t.lobby.calledOff(room.calledOffBy)}</p>
      )}
      <Invite />
    </div>
  );
  const People = isHost ? SeatsWithTools : Seats;
  const green = (
    <>
      <HeadCount editable={editable} />
      <People fills noteOn={(seat) => game.noteOn?.(seat, room.preview)} />
    </>
  );
  const foot = (
    <>
      <NextGame game={game} editable={editable} />
      <div class="lobby-start">
        <MainAction />
        <Chat />
      </div>
    </>
  );
  return (
    <Screen head={head} green={green} foot={foot}>
      {editable && <CannotPlay />}
      <SittingOut />
      {mayLockItself() && <p class="note centred">{t.lobby.autoLock}</p>}
    </Screen>
  );
}

/** With the host's way to fill seats. It stands on the horizon, and stays put as people come. */
function HeadCount({ editable }: { editable: boolean }) {
  const { room } = useRoom(), { players } = usePlayers(), text = t.lobby;
  return (
    <div class="row head-count">
      <p class="eyebrow" role="status">{text.headCount(players.length)}</p>
      {editable && room.abilities.seatsWithoutPhones && (
        <SheetButton icon="plus" title={text.addPlayers} label={text.addPlayers}>
          <AddPlayers />
        </SheetButton>
      )}
      {editable && room.tools.includes("add-bot") && (
        <SheetButton icon="plus" title={text.fillWithBots} label={text.fillWithBots}>
          {(close) => <AddBots onDone={close} />}
        </SheetButton>
      )}
    </div>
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
