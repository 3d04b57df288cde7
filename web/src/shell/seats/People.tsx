import { account } from "../../live/identity.ts";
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

/** Who is in the room, with the host's tools and the ways out of it. */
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
      <div class="button-pair">
        <Button look="quiet" onClick={() => navigate("/")}>{t.shell.home}</Button>
        <Button look="quiet" onClick={() => navigate("/?library")}>{t.library.title}</Button>
        <Button look="quiet" onClick={() => navigate("/?account")}>
          {account.value ? t.account.title : t.account.signIn}
        </Button>
      </div>
      {!room.hasClosed && (
        <>
          <p class="note centred">{t.lobby.seatStays}</p>
          <ConfirmButton
            label={t.lobby.leave}
            warning={isRunning ? warningInAGame : t.lobby.leaveWarning}
            onConfirm={leave}
          />
        </>
      )}
    </>
  );
}
