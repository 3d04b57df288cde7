import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fetchReference } from "../../../../live/http.ts";
import type { HollowReference } from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";

const reference = signal<HollowReference | undefined>(undefined);

/** The server's facts about roles and options, once they have arrived. */
export function useReference() {
  const { online } = useRoom();
  useEffect(() => {
    if (reference.value) return;
    fetchReference<HollowReference>("game-master").then(({ body }) => reference.value ??= body);
  }, [online]);
  return reference.value;
}
