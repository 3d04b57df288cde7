import { t } from "../../../../messages/index.ts";
import { useRoom } from "../../../../room/context.ts";
import type { Situation, Villager } from "../../tv/model.ts";
import { inOrder } from "../../tv/reveals.ts";
import { Square } from "../../tv/Square.tsx";
import { type HollowEvent, useHollow } from "../useHollow.ts";
import { useStory } from "../useStory.ts";
import { revealsOf } from "./revealsOf.ts";

interface HollowSquareProps {
  situation: Situation;
  /** What this step adds to a player's seat. */
  marksOn?: (position: number) => Pick<Villager, "isDone" | "note">;
}

/** What both modes of Millers Hollow show. */
export function HollowSquare({ situation, marksOn }: HollowSquareProps) {
  const { connection, room } = useRoom();
  const { square, players, nameOf } = useHollow();
  const villagers = players.map((player): Villager => {
    const { sheriff, banned, group } = square?.players[player.position] ?? {};
    const { isDone, note } = marksOn?.(player.position) ?? {};
    const standing = banned ? t.hollow.banned : group ? t.hollow.group(group) : undefined;
    return { ...player, isSheriff: sheriff, isDone, note: note ?? standing };
  });
  const news = connection.log.value.map(({ at, event }) => ({
    at,
    reveals: revealsOf(event as HollowEvent, nameOf),
  }));
  const victory = square?.victory ?? null;
  const verdict = victory ? t.werewolf.victories[victory.by] : t.hollow.cancelled;
  return (
    <Square
      villagers={villagers}
      news={inOrder(news)}
      situation={situation}
      result={room.over ? { ...verdict, victory } : null}
      story={useStory()}
    />
  );
}
