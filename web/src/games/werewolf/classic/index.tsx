import type { GameModule } from "../../module.ts";
import { History } from "../History.tsx";
import { recordNames } from "../model.ts";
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
