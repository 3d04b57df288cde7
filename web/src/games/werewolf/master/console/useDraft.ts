import { effect, type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useRoom } from "../../../../room/context.ts";
import { remembered } from "../../../../storage.ts";
import { useConsole } from "../useGameMaster.ts";

/**
 * A signal that outlives a reload of the console. It starts afresh with each play, or else with
 * each game. The calling component has to be mounted anew at the same time.
 */
export function useDraft<Value>(name: string, initial: Value, per: "play" | "game" = "play") {
  const { code, startedAt } = useRoom().room;
  const { question } = useConsole().desk;
  const scope = [code, startedAt, per === "play" && question].join();
  const saved = remembered(`console.${name}`);
  const [savedScope, savedValue] = JSON.parse(saved.get() ?? "[]");
  const draft: Signal<Value> = useSignal(savedScope === scope ? savedValue : initial);
  // It is saved at once, because the same tap may take the component away.
  useLayoutEffect(() => effect(() => saved.set(JSON.stringify([scope, draft.value]))), []);
  return draft;
}
