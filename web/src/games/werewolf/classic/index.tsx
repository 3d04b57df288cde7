import type { GameModule } from "../../module.ts";
import { History } from "../news/History.tsx";
import { recordNames } from "../knowledge/villagers.ts";
import { TimedScreen } from "../timed/TimedScreen.tsx";
import { Preview, Rules } from "./Rules.tsx";
import { Settings } from "./Settings.tsx";
import { useClassic } from "./useClassic.ts";

export const game: GameModule = {
  Preview,
  Settings,
  Screen: () => <TimedScreen game={useClassic()} />,
  Rules,
  ...recordNames,
  History: () => <History game={useClassic()} />,
};
