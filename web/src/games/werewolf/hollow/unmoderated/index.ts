import { h } from "preact";
import type { GameModule } from "../../../module.ts";
import { Recap } from "../../Ending.tsx";
import { History } from "../../History.tsx";
import { useHollow } from "../useHollow.ts";
import { Screen } from "./Screen.tsx";
import { UnmoderatedPreview } from "./setup/Preview.tsx";
import { UnmoderatedRules } from "./setup/Rules.tsx";
import { UnmoderatedSettings } from "./setup/Settings.tsx";
import "../setup/setup.css";
import "./setup/setup.css";

export const game: GameModule = {
  Preview: UnmoderatedPreview,
  Settings: UnmoderatedSettings,
  Rules: UnmoderatedRules,
  Screen,
  History: () => h(History, { game: useHollow() }),
  Recap: () => h(Recap, { game: useHollow() }),
};
