import { gather, type Tables } from "../../roleTables.ts";
import { common } from "./common.ts";
import { loners } from "./loners.ts";
import { sideChangers } from "./sideChangers.ts";
import { villagers } from "./villagers.ts";
import { wolves } from "./wolves.ts";

/**
 * An `identity` is in the nominative, so sentences use it only after „ist“ or „war“.
 * A long `name` has soft hyphens, because a tile in a crowd holds only about eight letters.
 */
export const roles = { ...wolves, ...sideChangers, ...villagers, ...loners };

export const tables: Tables = gather({ ...roles, common });
