/// <reference lib="deno.ns" />
import { strictEqual } from "node:assert";
import { ServerClock } from "../src/live/clock.ts";

Deno.test("a countdown goes on evenly when the phone's clock jumps", () => {
  const [wall, steady] = [Date.now, performance.now];
  let passed = 0;
  performance.now = () => passed;
  try {
    const clock = new ServerClock();
    clock.set(1_000_000);
    for (const jump of [-3_600_000, 365 * 86_400_000]) {
      Date.now = () => wall() + jump;
      passed += 1000;
      strictEqual(clock.msUntil(1_060_000), 60_000 - passed);
    }
  } finally {
    [Date.now, performance.now] = [wall, steady];
  }
});
