import type { Options } from "../../../../../protocol.gen.ts";

/** Nobody is called aloud in this game, and every voter may abstain. */
export const MASTER_ONLY: (keyof Options)[] = ["skipIdleCalls", "votesMayBeSkipped"];
