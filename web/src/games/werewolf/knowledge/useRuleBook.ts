import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fetchReference } from "../../../live/http.ts";
import type { RuleBook } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";

const ruleBook = signal<RuleBook | undefined>(undefined);
let isFetching = false;

async function fetchIfMissing() {
  if (ruleBook.value || isFetching) return;
  isFetching = true;
  ruleBook.value = (await fetchReference<RuleBook>("game-master")).body;
  isFetching = false;
}

/** The server's facts about roles and options, once they arrive, less the options in `without`. */
export function useRuleBook(without: readonly string[] = []) {
  const { online, room } = useRoom();
  // A fetch that failed is tried again on reconnecting, and before the ending needs it.
  useEffect(() => void fetchIfMissing(), [online, room.over]);
  const facts = ruleBook.value;
  return facts &&
    { ...facts, options: facts.options.filter(({ name }) => !without.includes(name)) };
}
