import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { navigate } from "../../route.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { OfferLink } from "../changingPhones/OfferLink.tsx";
import { EndGame } from "../hosting/EndGame.tsx";
import { PassConsole } from "../hosting/PassConsole.tsx";
import { ShowOnTv } from "../links/ShowOnTv.tsx";
import { lastRoom } from "../memory.ts";
import { EditableSeats } from "./EditableSeats.tsx";
import { Seats } from "./Seats.tsx";

/** Who is in the room, with the host's tools and the button for leaving. */
export function People() {
  const { room, you, isHost, isRunning, seat, send } = useRoom();
  const mine = seat(you);
  const warningInAGame = room.abilities.bots ? t.lobby.leaveToBotWarning : t.lobby.leaveGameWarning;

  async function leave() {
    if (!await send({ type: "leave" })) return;
    lastRoom.set(null);
    navigate("/");
  }

  return (
    <>
      {isHost ? <EditableSeats /> : <Seats />}
      {isHost && isRunning && room.tools.includes("replace-with-bot") && (
        <p class="note centred">{t.lobby.replaceHint}</p>
      )}
      <LanguagePicker />
      <ShowOnTv />
      {mine && room.keepsSeats && <OfferLink seat={mine} />}
      <PassConsole />
      <EndGame />
      {room.hasClosed
        ? <Button onClick={() => navigate("/")}>{t.shell.home}</Button>
        : (
          <ConfirmButton
            label={t.lobby.leave}
            warning={isRunning ? warningInAGame : t.lobby.leaveWarning}
            onConfirm={leave}
          />
        )}
    </>
  );
}
