import { gather, type Tables } from "../../roleTables.ts";
import { common } from "./common.ts";
import { loners } from "./loners.ts";
import { sideChangers } from "./sideChangers.ts";
import { villagers } from "./villagers.ts";
import { wolves } from "./wolves.ts";

export const roles = { ...wolves, ...sideChangers, ...villagers, ...loners };

/** The type fails the build if no entry has the words for some call, clue, cause or option. */
export const tables: Tables = gather({ ...roles, common });
