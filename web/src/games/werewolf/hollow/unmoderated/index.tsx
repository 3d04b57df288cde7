import type { GameModule } from "../../../module.ts";
import { Recap } from "../../Ending.tsx";
import { History } from "../../History.tsx";
import { recordNames } from "../../model.ts";
import { TimedScreen } from "../../timed/TimedScreen.tsx";
import { useHollow } from "../useHollow.ts";
import { UnmoderatedRules } from "./setup/Rules.tsx";
import { UnmoderatedPreview, UnmoderatedSettings } from "./setup/Settings.tsx";
import { useUnmoderated } from "./useUnmoderated.ts";
import "../setup/setup.css";
import "./setup/setup.css";

export const game: GameModule = {
  Preview: UnmoderatedPreview,
  Settings: UnmoderatedSettings,
  Rules: UnmoderatedRules,
  Screen: () => <TimedScreen game={useUnmoderated()} />,
  ...recordNames,
  History: () => <History game={useHollow()} />,
  Recap: () => <Recap game={useHollow()} />,
};
