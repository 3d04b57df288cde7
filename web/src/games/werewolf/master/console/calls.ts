import type { ComponentProps } from "preact";
import type { Call, MastersCall, RuleBook } from "../../../../protocol.gen.ts";
import type { Portrait } from "../../art/Portrait.tsx";
import { isOwnCall, isSecret } from "../../knowledge/sentences.ts";
import { t, wordsFor } from "../../messages/index.ts";
import type { CallText } from "../../messages/roleEntry.ts";

export type Picture = ComponentProps<typeof Portrait>["of"];

/** For the calls that a group makes. Any other call shows the role or office that makes it. */
const GROUP_PICTURES: Partial<Record<Call, Picture>> = {
  elect: "sheriff",
  vote: "villager",
  "angel-vote": "angel",
  "run-off": "villager",
  "judge-vote": "stuttering-judge",
  bury: "ghost",
  "meet-lovers": "cupid",
  hunt: "werewolf",
  "meet-charmed": "pied-piper",
  wake: "sunrise",
};

/** A card's back stands in until the server's `sources` have arrived. */
export function pictureOf(call: Call, sources: RuleBook["sources"]): Picture {
  return GROUP_PICTURES[call] ?? sources[call] as Picture | undefined ?? "cardBack";
}

/** A made-up role has its own words in place of its call's. */
export function wordsOfCall({ call, ownRole }: MastersCall, onACall = false): CallText {
  const words = wordsFor(`call:${call}`);
  if (!ownRole || !isOwnCall(call)) return { ...words, ...onACall && words.onACall };
  const { name, line, text } = ownRole;
  const { wake, sleep } = t.master.own;
  return { title: name, say: line || wake(name), sleep: sleep(name), note: text };
}

/** How the master keeps the night secret: by closed eyes and touch, or by silence and messages. */
export const nightWords = (onACall: boolean) => onACall ? t.master.onACall : t.master.atATable;

/** The words that end the `previous` call, if it was made tonight, and begin this one. */
export function scriptOf(
  called: MastersCall | null,
  previous: MastersCall | null,
  onACall: boolean,
) {
  const sleep = previous && wordsOfCall(previous).sleep;
  return [
    sleep,
    sleep && called && !isSecret(called.call) && nightWords(onACall).eyesOpen,
    called && wordsOfCall(called, onACall).say,
  ].filter((line): line is string => Boolean(line));
}

export const forShow = (call: Call): MastersCall => ({ call, ownRole: null });
