import { remembered } from "../storage.ts";

export const lastName = remembered("name");

/** The room in which this browser last had a seat. */
export const lastRoom = remembered("room");
