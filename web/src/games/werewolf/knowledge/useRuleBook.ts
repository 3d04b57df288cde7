import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fetchReference } from "../../../live/http.ts";
import type { HollowReference } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";

const reference = signal<HollowReference | undefined>(undefined);
let isFetching = false;

async function fetchIfMissing() {
  if (reference.value || isFetching) return;
  isFetching = true;
  reference.value = (await fetchReference<HollowReference>("game-master")).body;
  isFetching = false;
}

/** The server's facts about roles and options, once they arrive, less the options in `without`. */
export function useReference(without: readonly string[] = []) {
  const { online, room } = useRoom();
  // A fetch that failed is tried again on reconnecting, and before the ending needs it.
  useEffect(() => void fetchIfMissing(), [online, room.over]);
  const facts = reference.value;
  return facts &&
    { ...facts, options: facts.options.filter(({ name }) => !without.includes(name)) };
}
