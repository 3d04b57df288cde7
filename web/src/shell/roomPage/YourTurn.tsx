import { useEffect } from "preact/hooks";
import type { GameModule } from "../../games/module.ts";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";

/** Says in the tab's title, and on a call with a chime, that the game waits for this player. */
export function YourTurn({ game }: { game: GameModule }) {
  const { connection, room, you, isRunning } = useRoom(), view = connection.view.value;
  const isNewsHeld = Boolean(connection.ahead?.value);
  const turn = isRunning && !isNewsHeld && view && you !== null && game.publicTurn?.(view, you);
  const words = turn && t.call.yourTurn;

  useEffect(() => {
    if (!words) return;
    const usual = document.title;
    document.title = `${words} · ${usual}`;
    return () => void (document.title = usual);
  }, [words]);

  useEffect(() => {
    if (!turn || !room.onACall) return;
    import("../../tv/sound.ts").then(({ play }) => play("yourTurn"), () => {});
  }, [turn, room.match]);
  return null;
}
