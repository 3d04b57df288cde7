import { useSignal } from "@preact/signals";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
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
  const open = useSignal<"game" | "bots" | "players" | "seating" | null>(null);
  const close = () => open.value = null;
  const text = t.lobby;

  function switchTo(game: string) {
    close();
    send({ type: "configure", game });
  }

  return (
    <div class="lobby-tools" data-crowded={bots}>
      {seatsWithoutPhones && (
        <Button onClick={() => open.value = "players"}>{text.addPlayers}</Button>
      )}
      {bots && (
        <>
          <Button disabled={!online} onClick={() => addBots(1)}>{text.addBot}</Button>
          <Button onClick={() => open.value = "bots"}>{text.fillWithBots}</Button>
        </>
      )}
      <Button disabled={players.length < 2} onClick={() => open.value = "seating"}>
        {text.seating}
      </Button>
      <Button onClick={() => open.value = "game"}>{text.changeGame}</Button>
      {open.value === "bots" && (
        <Sheet title={text.fillWithBots} onClose={close}>
          <AddBots onDone={close} />
        </Sheet>
      )}
      {open.value === "players" && (
        <Sheet title={text.addPlayers} onClose={close}>
          <AddPlayers />
        </Sheet>
      )}
      {open.value === "seating" && (
        <Sheet title={text.seating} onClose={close}>
          <Seating onDone={close} />
        </Sheet>
      )}
      {open.value === "game" && (
        <Sheet title={text.changeGame} onClose={close}>
          <GameChoices chosen={room.game} onChoose={switchTo} />
        </Sheet>
      )}
    </div>
  );
}
