import type { GameModule } from "../../module.ts";
import { Recap } from "../ending/Ending.tsx";
import { History } from "../news/History.tsx";
import { recordNames } from "../knowledge/villagers.ts";
import { TimedScreen } from "./TimedScreen.tsx";
import { useHollow } from "../knowledge/useWerewolf.ts";
import { UnmoderatedRules } from "./lobby/Rules.tsx";
import { UnmoderatedPreview, UnmoderatedSettings } from "./lobby/Settings.tsx";
import { useUnmoderated } from "./useTimed.ts";
import "../casting/casting.css";
import "./lobby/Lean.css";

export const game: GameModule = {
  Preview: UnmoderatedPreview,
  Settings: UnmoderatedSettings,
  Rules: UnmoderatedRules,
  Screen: () => <TimedScreen game={useUnmoderated()} />,
  ...recordNames,
  History: () => <History game={useHollow()} />,
  Recap: () => <Recap game={useHollow()} />,
};
