import { translated } from "../../../messages/index.ts";
import { lazy } from "../../../ui/Lazy.tsx";
import type { GameModule } from "../../module.ts";
import { Briefing, Summary } from "../casting/Summary.tsx";
import { Recap } from "../ending/Ending.tsx";
import { useWerewolf } from "../knowledge/useWerewolf.ts";
import { recordNames } from "../messages/roleWords.ts";
import { History } from "../news/History.tsx";
import { closesEyes } from "./night/closedEyes.ts";
import { TimedScreen } from "./TimedScreen.tsx";

export const game: GameModule = {
  Summary,
  Briefing,
  Setup: lazy(async () => (await translated(import("./lobby/Setup.tsx"))).Setup),
  AloneSetup: lazy(async () => (await translated(import("./lobby/Settings.tsx"))).AloneSetup),
  Settings: lazy(async () => (await translated(import("./lobby/Settings.tsx"))).Settings),
  Rules: lazy(async () => (await translated(import("./lobby/Rules.tsx"))).Rules),
  Screen: TimedScreen,
  needsNarrator: closesEyes,
  ...recordNames,
  History: () => <History game={useWerewolf()} />,
  Recap: () => <Recap game={useWerewolf()} />,
};
