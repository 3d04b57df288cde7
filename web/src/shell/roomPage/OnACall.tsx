import { useLayoutEffect } from "preact/hooks";
import { useRoom } from "../../room/context.ts";
import { hasOwnStage } from "../../ui/useIsWide.ts";
import { useLoaded } from "../../ui/useLoaded.ts";

const load = () => import("../../tv/OwnStage.tsx");

/** A part of the stage that each player has on a call. Nobody else downloads it. */
export function OnACall({ part }: { part: "OwnStage" | "SoundButton" }) {
  const { room, you } = useRoom(), isDue = room.onACall && you !== null;
  const module = useLoaded(isDue ? load : undefined);
  const isStage = part === "OwnStage" && module !== "failed";
  useLayoutEffect(() => {
    if (!isStage) return;
    hasOwnStage.value = true;
    return () => void (hasOwnStage.value = false);
  }, [isStage]);
  const Part = typeof module === "object" && module[part];
  return Part ? <Part /> : null;
}
