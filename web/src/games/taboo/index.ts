import { h } from "preact";
import type { GameModule } from "../module.ts";
import { Chapters } from "../parts/Chapters.tsx";
import { Recap } from "./Ending.tsx";
import { t } from "./messages/index.ts";
import { resultOf } from "./outcome.ts";
import { History } from "./ScoreCard.tsx";
import { Screen } from "./Screen.tsx";
import { TabooJoinOptions } from "./setup/JoinOptions.tsx";
import { TabooListing } from "./setup/Listing.tsx";
import { TabooSetup, TabooSummary, teamNote } from "./setup/Setup.tsx";
import { TabooSettings } from "./setup/Settings.tsx";
import { teamName } from "./teams.tsx";
import "./setup/setup.css";

export const game: GameModule<"taboo"> = {
  Summary: TabooSummary,
  noteOn: teamNote,
  Setup: TabooSetup,
  Settings: TabooSettings,
  JoinOptions: TabooJoinOptions,
  Listing: TabooListing,
  Screen,
  showsPause: true,
  callHint: () => t.tabooSetup.callHint,
  publicTurn: ({ stage, turn, me, lenders }, you) =>
    (stage === "offered" && lenders.includes(you) ||
      (stage === "offered" || stage === "playing") && me?.part === "giver") && `${turn}`,
  Rules: () => h(Chapters, { chapters: t.taboo.rules }),
  History,
  Recap,
  resultOf: (view) => resultOf(view!),
  nameOfPart: (team) => teamName(Number(team)),
};
