import { withGoal } from "../../roleEntry.ts";
import { loners } from "./loners.ts";
import { VILLAGE_GOAL } from "./phrases.ts";
import { sideChangers } from "./sideChangers.ts";
import { villagers } from "./villagers.ts";
import { wolves } from "./wolves.ts";

export const roles = {
  ...withGoal(wolves, "Tu gagnes quand les loups s’emparent du village."),
  ...sideChangers,
  ...withGoal(villagers, VILLAGE_GOAL),
  ...loners,
};
