import type { Neighbour } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { t } from "../messages/index.ts";
import type { AnyRole } from "../messages/roleWords.ts";

/** What this viewer knows of a player. `role` is null while the card is hidden from them. */
type Standing = Pick<Neighbour, "seat" | "alive"> & Partial<Omit<Neighbour, "role">> & {
  role: AnyRole | null;
};

export interface Villager extends Standing {
  position: number;
  name: string;
  isMe: boolean;
  offline: boolean;
  /** A bot plays for this person. */
  hasStandIn?: boolean;
  hasHandUp?: boolean;
  hasPhone: boolean;
  isBot: boolean;
  figure: number;
}

/** Joins what the game says of each player to what the room says of their seat. */
export function useVillagers(standings: Standing[]) {
  const { room, you, isOffline, seat } = useRoom();
  const players = standings.map((standing, position): Villager => {
    const seated = seat(standing.seat);
    const hasPhone = seated?.hasPhone ?? false;
    return {
      ...standing,
      position,
      name: seated?.name ?? t.werewolf.stranger,
      isMe: standing.seat === you,
      offline: hasPhone && !room.over && isOffline(seated),
      hasPhone,
      hasStandIn: seated?.hasStandIn,
      hasHandUp: room.hands.includes(standing.seat),
      isBot: seated?.isBot ?? false,
      figure: seated?.figure ?? 0,
    };
  });
  return {
    players,
    nameOf: (position: number) => players[position]?.name ?? t.werewolf.stranger,
    isDead: players.some(({ isMe, alive }) => isMe && !alive),
  };
}
