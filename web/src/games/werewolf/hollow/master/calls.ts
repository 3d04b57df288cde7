import { t } from "../../../../messages/index.ts";
import type { Call, HollowReference, Side } from "../../../../protocol.gen.ts";
import { isSecret } from "../sentences.ts";
import type { Picture } from "./Desk.tsx";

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
export function pictureOf(call: Call, sources: HollowReference["sources"]): Picture {
  return GROUP_PICTURES[call] ?? sources[call] as Picture | undefined ?? "cardBack";
}

export const FACES: Record<Side, Picture> = { villagers: "villager", werewolves: "werewolf" };

/** The words that end the `previous` call, if it was made tonight, and begin this one. */
export function scriptOf(call: Call, previous: Call | null) {
  const sleep = previous ? t.master.calls[previous].sleep : undefined;
  return [
    sleep ?? (isSecret(call) && t.master.nightFalls),
    sleep && !isSecret(call) && t.master.eyesOpen,
    t.master.calls[call].say,
  ];
}
