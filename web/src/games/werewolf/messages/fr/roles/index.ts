import { gather, type Tables } from "../../roleTables.ts";
import { common } from "./common.ts";
import { loners } from "./loners.ts";
import { sideChangers } from "./sideChangers.ts";
import { villagers } from "./villagers.ts";
import { wolves } from "./wolves.ts";

export const roles = { ...wolves, ...sideChangers, ...villagers, ...loners };

export const tables: Tables = gather({ ...roles, common });
