import { useState } from "preact/hooks";
import type { Role, TimedSettings } from "../../../../protocol.gen.ts";
import { lastSoloChoices, SoloFields } from "./BotChoices.tsx";

export const bots = 7;

/** The suggested cast for eight has these. A surprise cast has whichever role is wanted. */
const ALWAYS_SUGGESTED: Role[] = ["villager", "werewolf", "seer"];

export function Choices() {
  const [chosen, choose] = useState(lastSoloChoices);
  return <SoloFields value={chosen} onChange={() => choose(lastSoloChoices())} />;
}

export function settings(): Partial<TimedSettings> {
  const chosen = lastSoloChoices();
  const isSuggested = !chosen.soloRole || ALWAYS_SUGGESTED.includes(chosen.soloRole);
  return { ...chosen, casting: isSuggested ? "suggested" : "surprise", introduction: false };
}
