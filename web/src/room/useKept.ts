import { effect, type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { remembered } from "../storage.ts";
import { useRoom } from "./context.ts";

/**
 * A signal that outlives a reload. It starts afresh with each game, and with each `occasion`. The
 * calling component has to be mounted anew at the same time.
 */
export function useKept<Value>(name: string, initial: Value, occasion: unknown = false) {
  const { code, startedAt } = useRoom().room;
  const scope = [code, startedAt, occasion].join();
  const saved = remembered(name);
  const [savedScope, savedValue] = JSON.parse(saved.get() ?? "[]");
  const kept: Signal<Value> = useSignal(savedScope === scope ? savedValue : initial);
  // It is saved at once, because the same tap may take the component away.
  useLayoutEffect(() => effect(() => saved.set(JSON.stringify([scope, kept.value]))), []);
  return kept;
}
