import { t } from "../../../../messages/index.ts";
import type { Call, HollowReference, Side } from "../../../../protocol.gen.ts";
import { isSecret } from "../sentences.ts";
import type { Picture } from "./Desk.tsx";

/** For the calls whose role the server does not name. */
const PICTURES: Partial<Record<Call, Picture>> = {
  elect: "sheriff",
  vote: "villager",
  "angel-vote": "angel",
  "run-off": "villager",
  "judge-vote": "stuttering-judge",
  settle: "sheriff",
  delegate: "sheriff",
  shoot: "hunter",
  ban: "scapegoat",
  bury: "ghost",
  "meet-lovers": "cupid",
  "choose-sign": "stuttering-judge",
  "meet-sisters": "two-sisters",
  "meet-brothers": "three-brothers",
  "meet-charmed": "pied-piper",
  wake: "sunrise",
};

/** A card's back stands in until the server's `wielders` have arrived. */
export function pictureOf(call: Call, wielders: HollowReference["wielders"]): Picture {
  return wielders[call] ?? PICTURES[call] ?? "cardBack";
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
