import type { Call } from "../../../protocol.gen.ts";
import type { Subject } from "../art/index.ts";

/** Whose portrait stands for a secret play. A player's own may have changed since. */
export const WIELDERS = {
  steal: "thief",
  act: "actor",
  "choose-side": "dog-wolf",
  pair: "cupid",
  look: "seer",
  sniff: "fox",
  "choose-model": "wild-child",
  mark: "raven",
  protect: "guard",
  hunt: "werewolf",
  "white-hunt": "white-werewolf",
  "big-bad-hunt": "big-bad-wolf",
  brew: "witch",
  charm: "pied-piper",
} as const;

export const wielderOf = (call: Call) => (WIELDERS as Partial<Record<Call, Subject>>)[call];
