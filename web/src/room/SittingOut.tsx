import { t } from "../messages/index.ts";
import { useRoom } from "./context.ts";

/** Says where the bots have gone, in the lobby of a game that has none. */
export function SittingOut() {
  const { room, present } = useRoom();
  const count = room.seats.filter(({ left }) => !left).length - present.length;
  return count > 0 ? <p class="note centred">{t.lobby.botsSitOut(count)}</p> : null;
}
