import type { GameModule } from "../../../module.ts";
import { History } from "../History.tsx";
import { useStory } from "../useStory.ts";
import { Recap } from "./Recap.tsx";
import { Screen } from "./Screen.tsx";
import { UnmoderatedPreview, UnmoderatedRules, UnmoderatedSettings } from "./setup/index.ts";

export const game: GameModule = {
  Preview: UnmoderatedPreview,
  Settings: UnmoderatedSettings,
  Rules: UnmoderatedRules,
  Screen,
  History,
  Recap,
  useStory,
};
