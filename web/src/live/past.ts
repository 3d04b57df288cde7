import { lastOf } from "../lists.ts";
import type { GameName, Games, Logged, RoomView } from "../protocol.gen.ts";

/** Two screens' clocks differ a little, and a phone must never be the first. */
export const PHONE_LAG_MS = 500;

const KEY = "parlour.past";

/** All that a viewer knows of a room at one moment. */
export interface Picture {
  you: number | null;
  room: RoomView | null;
  view: Games[GameName]["view"] | null;
  log: readonly Logged[];
}

/** Until when the TV is ahead of this viewer. A game master knows the news already. */
export function heldUntil({ you, room }: Picture) {
  if (!room || you === null || you === room.master) return 0;
  const last = lastOf(room.tellings.filter(({ isEnding }) => !isEnding));
  return last ? last.endsAt + PHONE_LAG_MS : 0;
}

/** The past, with the little that has to go on: the timeline, the host's tools, hands and the chat. */
export function keptUp(past: Picture, present: RoomView, events: readonly Logged[]): Picture {
  const { tellings, hasStage, hasNarrator, host, paused, hands, step } = present;
  const chat = events.filter(({ event }) => event.type === "said");
  return {
    ...past,
    room: past.room &&
      {
        ...past.room,
        tellings,
        hasStage,
        hasNarrator,
        host,
        paused,
        hands,
        step: step ?? past.room.step,
      },
    log: [...past.log, ...chat],
  };
}

/** The server has only the present, so the tab carries its past over a reload. */
export function leaveForReload(past: Picture) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(past));
  } catch {
    // The page then shows nothing of the room until the telling ends.
  }
}

export function takeAfterReload({ you, room }: Picture): Picture | undefined {
  try {
    const past: Picture | null = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    const isSameGame = past?.room?.code === room?.code && past?.room?.match === room?.match;
    return isSameGame && past?.you === you ? past : undefined;
  } catch {
    return undefined;
  }
}
