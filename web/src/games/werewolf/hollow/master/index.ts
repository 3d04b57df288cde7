import { h } from "preact";
import type { GameModule } from "../../../module.ts";
import { History } from "../../History.tsx";
import { HollowPreview, HollowRules, HollowSettings } from "../setup/index.ts";
import { useHollow } from "../useHollow.ts";
import { Recap } from "./Recap.tsx";
import { Screen } from "./Screen.tsx";

export const game: GameModule = {
  Preview: HollowPreview,
  Settings: HollowSettings,
  Rules: HollowRules,
  Screen,
  History: () => h(History, { game: useHollow() }),
  Recap,
};
