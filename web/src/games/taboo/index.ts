import type { GameModule } from "../module.ts";
import { Recap } from "./Ending.tsx";
import { Rules } from "./Rules.tsx";
import { ScoreCard } from "./ScoreCard.tsx";
import { Screen } from "./Screen.tsx";
import { TabooJoinOptions, TabooListing, TabooPreview, TabooSettings } from "./setup/index.ts";

export const game: GameModule = {
  Preview: TabooPreview,
  Settings: TabooSettings,
  JoinOptions: TabooJoinOptions,
  Listing: TabooListing,
  Screen,
  showsPause: true,
  Rules,
  History: ScoreCard,
  Recap,
};
