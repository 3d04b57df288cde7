import { lastOf } from "../lists.ts";
import { t } from "../messages/index.ts";
import { Button } from "../ui/Button.tsx";
import { useRoom } from "./context.ts";
import { useIsPast } from "./useIsPast.ts";

/** The host's way to cut the TV short, for as long as it has something to tell. */
export function SkipTelling() {
  const { room, isHost, online, send } = useRoom();
  const isOver = useIsPast(lastOf(room.tellings)?.endsAt ?? 0);
  if (isOver || !isHost) return null;
  return (
    <Button look="quiet" disabled={!online} onClick={() => send({ type: "skip-telling" })}>
      {room.onACall ? t.room.skipForAll : t.room.skipTelling}
    </Button>
  );
}
