import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fetchReference } from "../../../../live/http.ts";
import type { HollowReference } from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";

const reference = signal<HollowReference | undefined>(undefined);

/** The server's facts about roles and options, once they have arrived. `without` names options. */
export function useReference(without: readonly string[] = []) {
  const { online } = useRoom();
  useEffect(() => {
    if (reference.value) return;
    fetchReference<HollowReference>("game-master").then(({ body }) => reference.value ??= body);
  }, [online]);
  const facts = reference.value;
  return facts &&
    { ...facts, options: facts.options.filter(({ name }) => !without.includes(name)) };
}
