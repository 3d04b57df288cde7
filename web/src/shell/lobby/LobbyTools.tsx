import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { lazy } from "../../ui/Lazy.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { usePlayers } from "../../room/usePlayers.ts";
import { AddBots } from "./AddBots.tsx";
import { AddPlayers } from "./AddPlayers.tsx";
import { ChangeGame } from "./ChangeGame.tsx";
import { NameRoom } from "./NameRoom.tsx";
import { Seating } from "./Seating.tsx";
import { useAddBots } from "./useAddBots.ts";
import "./lobby.css";

const RoomLibrary = lazy(async () => (await import("../library/RoomLibrary.tsx")).RoomLibrary);

/** The host's ways to fill seats. They stand above the roster, so they stay put as it grows. */
export function FillingTools() {
  const { room, online } = useRoom();
  const addBots = useAddBots();
  const text = t.lobby;
  return (
    <div class="lobby-tools">
      {room.abilities.seatsWithoutPhones && (
        <SheetButton title={text.addPlayers} label={text.addPlayers}>
          <AddPlayers />
        </SheetButton>
      )}
      {room.tools.includes("add-bot") && (
        <>
          <Button disabled={!online} onClick={() => addBots(1)}>{text.addBot}</Button>
          <SheetButton title={text.fillWithBots} label={text.fillWithBots}>
            {(close) => <AddBots onDone={close} />}
          </SheetButton>
        </>
      )}
    </div>
  );
}

/** What else the host can do to the room between games. */
export function LobbyTools() {
  const { players } = usePlayers();
  const text = t.lobby;

  return (
    <>
      <div class="lobby-tools">
        <SheetButton title={text.seating} label={text.seating} disabled={players.length < 2}>
          {(close) => <Seating onDone={close} />}
        </SheetButton>
        <SheetButton title={text.changeGame} label={text.changeGame}>
          {(close) => <ChangeGame onDone={close} />}
        </SheetButton>
      </div>
      <div class="lobby-tools">
        <SheetButton title={t.library.title} label={t.library.title}>
          {(close) => <RoomLibrary onUsed={close} />}
        </SheetButton>
        <SheetButton title={text.nameRoom} label={text.nameRoom}>
          {(close) => <NameRoom onDone={close} />}
        </SheetButton>
      </div>
    </>
  );
}
