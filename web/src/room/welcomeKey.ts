import { remembered } from "../storage.ts";

/** Opens the welcome page's controls. Only the browser that `parlour` opened has it. */
export const welcomeKey = remembered("welcome");
