import { useRoom } from "../../room/context.ts";

/** Everybody whose seat the room keeps, here or gone, with or without a phone. */
export function usePeople() {
  return useRoom().everySeat.filter(({ isRemoved, hasStandIn, hasPhone, isBot, left, hasPlayed }) =>
    !isRemoved && (hasStandIn || hasPhone || (!isBot && (hasPlayed || !left)))
  );
}
