/// <reference lib="deno.ns" />
import { firstTimeTopic, type PublicStep } from "../src/games/werewolf/news/firstTime.ts";
import type { Call } from "../src/protocol.gen.ts";

const ballot = (call: Call, isRunOff = false): PublicStep => ({
  kind: "ballot",
  call,
  isRunOff,
});

/** A step, the plays that the log has reported so far, and what is explained. */
const CASES: [PublicStep, Call[], string | undefined][] = [
  [ballot("elect"), [], "elect"],
  [ballot("elect", true), ["elect"], "run-off"],
  [ballot("run-off", true), ["elect", "vote"], "run-off"],
  [ballot("run-off", true), ["elect", "elect", "vote"], undefined],
  [ballot("run-off", true), ["vote", "run-off", "vote"], undefined],
  [{ kind: "discussion", call: "vote" }, ["elect"], "discussion"],
  [{ kind: "discussion", call: "vote" }, ["angel-vote"], undefined],
  [ballot("vote"), ["elect"], "vote"],
  [ballot("vote"), ["vote"], undefined],
  [ballot("judge-vote"), ["vote"], "judge-vote"],
  [{ kind: "choice", call: "shoot" }, ["vote"], "shoot"],
  [{ kind: "choice", call: "delegate" }, ["elect", "delegate"], undefined],
  [{ kind: "burial", call: "bury" }, [], "bury"],
  [{ kind: "beat", call: null }, [], undefined],
];

Deno.test("a step is explained only the first time that it comes", () => {
  const wrong = CASES.filter(([step, played, topic]) => firstTimeTopic(step, played) !== topic);
  if (wrong.length > 0) throw new Error(JSON.stringify(wrong));
});
