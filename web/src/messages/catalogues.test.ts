/// <reference lib="deno.ns" />
import { en } from "./en/index.ts";
import { LANGUAGES } from "./index.ts";

/** Types alone would let through a blank, a shorter list, or a gap in an open-ended table. */
function faults(english: unknown, message: unknown, path: string): string[] {
  if (message === undefined) return english === undefined ? [] : [`${path} is missing`];
  if (english === undefined) return [`${path} is extra`];
  if (typeof message !== typeof english) return [`${path} is of another kind`];
  if (typeof message === "string") return message.trim() ? [] : [`${path} is empty`];
  const [ours, theirs] = [english, message] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...ours, ...theirs })
    .flatMap((key) => faults(ours[key], theirs[key], `${path}.${key}`));
}

for (const [code, { name, load }] of Object.entries(LANGUAGES)) {
  Deno.test(`${name} has every message and no other`, async () => {
    const found = faults(en, await load(), code);
    if (found.length > 0) throw new Error(found.join("\n"));
  });
}

Deno.test("a missing, an empty and an extra message are each found", () => {
  const found = faults({ a: ["x", "y"], b: "x" }, { a: ["x"], b: " ", c: "x" }, "xx").join();
  if (found !== "xx.a.1 is missing,xx.b is empty,xx.c is extra") throw new Error(found);
});
