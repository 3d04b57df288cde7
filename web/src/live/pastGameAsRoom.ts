import { signal } from "@preact/signals";
import type { PastGame } from "../protocol.gen.ts";
import { ServerClock } from "./clock.ts";
import type { RoomSource } from "./connection.ts";

/** A past game in the shape of a room. It refuses every command, and nobody in it is offline. */
export function pastGameAsRoom({ room, you, view, log }: PastGame): RoomSource {
  return {
    online: signal(false),
    room: signal({ ...room, seats: room.seats.map((seat) => ({ ...seat, online: true })) }),
    you: signal(you),
    standing: signal(null),
    view: signal(view),
    log: signal(log),
    unconfirmed: signal(null),
    clock: new ServerClock(),
    request: () => Promise.resolve({ code: "game-over", details: {} }),
  };
}
