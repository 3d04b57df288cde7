import { useRoom } from "../../room/context.ts";
import type { TileNote } from "../../ui/Tile.tsx";
import { PlayerGrid } from "../parts/PlayerGrid.tsx";
import type { Selection } from "../parts/useSelection.ts";
import { t } from "./messages/index.ts";
import { useImpostor } from "./useImpostor.ts";

/** The players in the order in which they speak, with the words that they have typed. */
export function Table({ selection }: { selection?: Selection }) {
  const { seat, isOffline } = useRoom();
  const { view: { order, awaited, step }, me, settings, nameOf, wordsOf } = useImpostor();

  function statusOf(id: number): TileNote[] {
    const isAwaited = awaited.includes(id), text = t.impostor.status;
    if (step === "clue") return isAwaited ? [{ text: text.clue, icon: "chat", tone: "good" }] : [];
    const isDone = !isAwaited && (step === "look" || step === "vote");
    return isDone ? [{ text: text[step], icon: "check", tone: "good" }] : [];
  }

  const players = order.map((id, position) => ({
    position,
    name: nameOf(id),
    isMe: id === me?.player,
    offline: !settings.onePhone && isOffline(seat(id)),
    notes: [...wordsOf(id).length > 0 ? [{ text: wordsOf(id).join(" · ") }] : [], ...statusOf(id)],
  }));
  return <PlayerGrid players={players} selection={selection} />;
}
