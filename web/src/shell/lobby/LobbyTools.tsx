import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { GameChoices } from "../gameChoice/GameChoices.tsx";
import { usePlayers } from "../seats/usePlayers.ts";
import { AddBots } from "./AddBots.tsx";
import { AddPlayers } from "./AddPlayers.tsx";
import { Seating } from "./Seating.tsx";
import { useAddBots } from "./useAddBots.ts";
import "./lobby.css";

/** What the host can do to the room between games. */
export function LobbyTools() {
  const { room, online, send } = useRoom();
  const { bots, seatsWithoutPhones } = room.abilities;
  const { players } = usePlayers();
  const addBots = useAddBots();
  const text = t.lobby;

  function switchTo(game: string, close: () => void) {
    close();
    send({ type: "configure", game });
  }

  return (
    <div class="lobby-tools" data-crowded={bots}>
      {seatsWithoutPhones && (
        <SheetButton title={text.addPlayers} label={text.addPlayers}>
          <AddPlayers />
        </SheetButton>
      )}
      {bots && (
        <>
          <Button disabled={!online} onClick={() => addBots(1)}>{text.addBot}</Button>
          <SheetButton title={text.fillWithBots} label={text.fillWithBots}>
            {(close) => <AddBots onDone={close} />}
          </SheetButton>
        </>
      )}
      <SheetButton title={text.seating} label={text.seating} disabled={players.length < 2}>
        {(close) => <Seating onDone={close} />}
      </SheetButton>
      <SheetButton title={text.changeGame} label={text.changeGame}>
        {(close) => <GameChoices chosen={room.game} onChoose={(game) => switchTo(game, close)} />}
      </SheetButton>
    </div>
  );
}
