import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { OfferLink } from "../changingPhones/OfferLink.tsx";
import { PassConsole } from "../hosting/PassConsole.tsx";
import { EditableSeats } from "./EditableSeats.tsx";
import { Seats } from "./Seats.tsx";

/** Who is in the room, with the host's tools for each of them. */
export function People() {
  const { room, you, isHost, isRunning, seat } = useRoom();
  const mine = seat(you);
  return (
    <>
      {isHost ? <EditableSeats /> : <Seats />}
      {isHost && isRunning && room.tools.includes("replace-with-bot") && (
        <p class="note centred">{t.lobby.replaceHint}</p>
      )}
      {mine && room.keepsSeats && <OfferLink seat={mine} />}
      <PassConsole />
    </>
  );
}
