import type { GameModule } from "../../module.ts";
import { Recap } from "../ending/Ending.tsx";
import { useWerewolf } from "../knowledge/useWerewolf.ts";
import { recordNames } from "../messages/roleWords.ts";
import { History } from "../news/History.tsx";
import { Preview } from "./lobby/Preview.tsx";
import { Rules } from "./lobby/Rules.tsx";
import { Settings } from "./lobby/Settings.tsx";
import { TimedScreen } from "./TimedScreen.tsx";
import "../casting/casting.css";

export const game: GameModule = {
  Preview,
  Settings,
  Rules,
  Screen: TimedScreen,
  ...recordNames,
  History: () => <History game={useWerewolf()} />,
  Recap: () => <Recap game={useWerewolf()} />,
};
