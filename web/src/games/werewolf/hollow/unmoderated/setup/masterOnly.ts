import type { Options } from "../../../../../protocol.gen.ts";

/** Options that mean nothing without a game master: nobody is called, and anyone may abstain. */
export const MASTER_ONLY: (keyof Options)[] = ["skipIdleCalls", "votesMayBeSkipped"];
