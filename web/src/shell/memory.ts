import { effect } from "@preact/signals";
import { account } from "../live/identity.ts";
import { remembered } from "../storage.ts";

export const lastName = remembered("name");

export const lastFigure = remembered("figure");

/** The room in which this browser last had a seat. */
export const lastRoom = remembered("room");

// The seat stays with the account, also when another device has signed this one out.
let wasSignedIn = false;
effect(() => {
  if (wasSignedIn && !account.value) lastRoom.set(null);
  wasSignedIn = account.value !== null;
});

/** The id of that seat. */
export const lastSeat = remembered("seat");

/** The players without phones in the last game that this browser hosted, one a line. */
export const lastGuests = remembered("guests");

/** Set once this browser has hosted the game, in any way to play it. */
export const hasHosted = (game: string) => remembered(`hosted.${game}`);
