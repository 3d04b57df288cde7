/// <reference lib="deno.ns" />
import { deepStrictEqual } from "node:assert";
import { tooNewInScript, tooNewInStyles } from "../compatibility.ts";

Deno.test("built-ins that an old TV lacks are found", () => {
  const script = `list.at(-1); Object.hasOwn(a, b); structuredClone(a); list.findLast(f);
    addEventListener("click", f, { signal }); list.flatMap(f); new URL(a); log.at + 1;`;
  deepStrictEqual(
    new Set(tooNewInScript(script)),
    new Set(["at", "hasOwn", "structuredClone", "findLast", "a listener’s signal"]),
  );
});

Deno.test("styles that an old TV lacks are found, unless they are asked for first", async () => {
  const styles = "a:has(b){aspect-ratio:1;height:5dvh;gap:1px;color:color-mix(in srgb,red,red)}" +
    "@supports (height:1svh){a{height:1svh}}a:hover{width:min(1px,2px)}";
  const found = (await tooNewInStyles(styles)).map((fault) => fault.split('"')[1]);
  deepStrictEqual(new Set(found), new Set([":has", "aspect-ratio", "dvh", "color-mix()"]));
});
