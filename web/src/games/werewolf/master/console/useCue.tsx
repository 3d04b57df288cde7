import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { MastersCall } from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";
import { remembered } from "../../../../storage.ts";
import { Switch } from "../../../../ui/fields.tsx";
import { t } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";

const saved = remembered("console.speaks-alone");
const speaksAlone = signal(Boolean(saved.get()));

export const useIsNarrated = () => useRoom().room.hasNarrator && !speaksAlone.value;

export function NarratorSwitch() {
  if (!useRoom().room.hasNarrator) return null;
  return (
    <Switch
      {...t.master.tvSpeaks}
      value={!speaksAlone.value}
      onChange={(isOn) => {
        speaksAlone.value = !isOn;
        saved.set(isOn ? "" : "yes");
      }}
    />
  );
}

/** Has the narrator say the lines that the console is showing. */
export function useCue(previous: MastersCall | null, called: MastersCall | null) {
  const { online, command } = useConsole();
  const only = (each: MastersCall | null) => each && { call: each.call, ownRole: each.ownRole };
  const cue = { sleeps: only(previous), wakes: only(called) };
  const isDue = useIsNarrated() && online && Boolean(previous || called);
  useEffect(() => {
    if (isDue) command({ type: "say-aloud", cue });
  }, [isDue, JSON.stringify(cue)]);
}
