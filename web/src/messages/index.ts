import type { Problem } from "../protocol.gen.ts";
import { en } from "./en/index.ts";

/** The shape that every language has to fill. A message with parameters is a function. */
export type Messages = typeof en;

/** All text that a player can read. Look a message up while rendering, never at import. */
export const t: Messages = en;

/** A refusal in words. */
export function explain({ code, details }: Problem): string {
  const key = code.startsWith("unexpected-") ? "unexpected" : code;
  const message = t.refusals[key as keyof Messages["refusals"]] ?? t.refusals["internal-error"];
  return typeof message === "string" ? message : message(details as never);
}
