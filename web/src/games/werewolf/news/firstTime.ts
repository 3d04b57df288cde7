import type { Call, Step } from "../../../protocol.gen.ts";

/** The day's usual votes, each of which follows a discussion. */
const VOTES: Call[] = ["vote", "angel-vote"];

export type PublicStep = Pick<Step, "kind" | "call"> & { isRunOff?: boolean };

/** What is new about a step, given the plays that the village has been told of. */
export function firstTimeTopic({ kind, call, isRunOff }: PublicStep, played: Call[]) {
  if (isRunOff) {
    // A tied election is reported once for the tie, and again after its run-off.
    const hadOne = played.includes("run-off") ||
      played.filter((past) => past === "elect").length > 1;
    return hadOne ? undefined : "run-off";
  }
  if (kind === "discussion" || (kind === "ballot" && VOTES.includes(call!))) {
    if (played.some((past) => VOTES.includes(past))) return undefined;
    return kind === "discussion" ? kind : "vote";
  }
  return call && !played.includes(call) ? call : undefined;
}
