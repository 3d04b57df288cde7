import { useKept } from "../../../../room/useKept.ts";
import { useConsole } from "../useGameMaster.ts";

/** What the master has entered for this play, or else in this game. See `useKept`. */
export function useDraft<Value>(name: string, initial: Value, per: "play" | "game" = "play") {
  const { question } = useConsole().desk;
  return useKept(`console.${name}`, initial, per === "play" && question);
}
