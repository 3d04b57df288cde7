import { h } from "preact";
import type { GameModule } from "../../../module.ts";
import { History } from "../../History.tsx";
import { CastPreview } from "../setup/Preview.tsx";
import { HollowRules } from "../setup/Rules.tsx";
import { HollowSettings } from "../setup/Settings.tsx";
import { useHollow } from "../useHollow.ts";
import { Recap } from "./Recap.tsx";
import { Screen } from "./Screen.tsx";
import "../setup/setup.css";

export const game: GameModule = {
  Preview: () => h(CastPreview, { lean: null }),
  Settings: HollowSettings,
  Rules: HollowRules,
  Screen,
  History: () => h(History, { game: useHollow() }),
  Recap,
};
