import { withGoal } from "../../roleEntry.ts";
import { loners } from "./loners.ts";
import { VILLAGE_GOAL } from "./phrases.ts";
import { sideChangers } from "./sideChangers.ts";
import { villagers } from "./villagers.ts";
import { wolves } from "./wolves.ts";

/**
 * An `identity` is in the nominative, so sentences use it only after „ist“ or „war“.
 * A long `name` has soft hyphens, because a tile in a crowd holds only about eight letters.
 */
export const roles = {
  ...withGoal(wolves, "Du gewinnst, wenn die Wölfe das Dorf übernehmen."),
  ...sideChangers,
  ...withGoal(villagers, VILLAGE_GOAL),
  ...loners,
};
