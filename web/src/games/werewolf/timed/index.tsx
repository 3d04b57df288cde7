import { translated } from "../../../messages/index.ts";
import { lazy } from "../../../ui/Lazy.tsx";
import type { GameModule } from "../../module.ts";
import { Briefing, Summary } from "../casting/Summary.tsx";
import { Recap } from "../ending/Ending.tsx";
import { useWerewolf } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { recordNames } from "../messages/roleWords.ts";
import { History } from "../news/History.tsx";
import { closesEyes } from "./night/closedEyes.ts";
import { TimedScreen } from "./TimedScreen.tsx";
import type { TimedName } from "./useTimed.ts";

/** Everybody is told whom these steps ask. The night's steps and a kept shot are secret. */
const PUBLIC_STEPS = ["reveal", "candidacy", "speech", "ballot", "choice"];

export const game: GameModule<TimedName> = {
  Summary,
  Briefing,
  Setup: lazy(async () => (await translated(import("./lobby/Setup.tsx"))).Setup),
  AloneSetup: lazy(async () => (await translated(import("./lobby/Settings.tsx"))).AloneSetup),
  Settings: lazy(async () => (await translated(import("./lobby/Settings.tsx"))).Settings),
  Rules: lazy(async () => (await translated(import("./lobby/Rules.tsx"))).Rules),
  Screen: TimedScreen,
  callHint: (name) => name === "classic" ? t.classic.callHint : t.timed.callHint,
  publicTurn: ({ step, promptId, me }) =>
    PUBLIC_STEPS.includes(step.kind) && me?.answer === null &&
    step.asked.includes(me.card.position) && `${promptId}`,
  needsNarrator: closesEyes,
  ...recordNames,
  History: () => <History game={useWerewolf()} />,
  Recap: () => <Recap game={useWerewolf()} />,
};
