/// <reference lib="deno.ns" />
import { totalsOf } from "../src/games/parts/totals.ts";
import { inOrderOfSuspense } from "../src/games/werewolf/news/counting.ts";

function assertSame(found: unknown, expected: unknown) {
  if (JSON.stringify(found) !== JSON.stringify(expected)) throw new Error(JSON.stringify(found));
}

Deno.test("the deciding vote lands last, after a tie", () => {
  const ballots = [5, 5, 5, 6, 6, 7].map((candidate, voter) => ({ voter, candidate }));
  const votes = inOrderOfSuspense({ ballots });
  assertSame(totalsOf(votes.slice(0, -1)).map(({ votes }) => votes), [2, 2, 1]);
  assertSame(totalsOf(votes), totalsOf(ballots));
});

for (const language of ["en", "de", "fr"]) {
  Deno.test(`each frequent line has three wordings: ${language}`, async () => {
    const read = async (game: string) =>
      (await import(`../src/games/${game}/messages/${language}/index.ts`)).messages;
    const lines = { ...(await read("werewolf")).narrator, ...(await read("taboo")).tv.taboo };
    const counts = Object.values(lines).filter(Array.isArray).map((all) =>
      new Set(all.map(String)).size
    );
    assertSame([counts.length >= 15, Math.min(...counts)], [true, 3]);
  });
}

function* stylesIn(folder: string): Generator<string> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) yield* stylesIn(`${folder}/${name}`);
    else if (name.endsWith(".css")) yield Deno.readTextFileSync(`${folder}/${name}`);
  }
}

Deno.test("only transforms and opacity are animated", () => {
  const css = [...stylesIn("src")].join("\n");
  const frames = css.match(/^@keyframes[^]*?^\}/gm)!.join("");
  const transitions = [...css.matchAll(/transition: (.*);/g)].flatMap(([, list]) =>
    list!.split(", ")
  );
  const animated = [
    ...frames.match(/[a-z-]+(?=:)/g)!,
    ...transitions.map((each) => each.split(" ")[0]),
  ];
  assertSame([...new Set(animated)].sort(), ["none", "opacity", "transform"]);
});
