/// <reference lib="deno.ns" />
import { totalsOf } from "../src/games/parts/totals.ts";
import { suspectsIn } from "../src/games/werewolf/knowledge/suspects.ts";
import { PACE } from "../src/games/werewolf/news/pace.ts";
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

/** A usual voice, at about 165 words a minute. */
const MS_A_LETTER = 1000 / 15;

for (const language of ["en", "de", "fr"]) {
  Deno.test(`the narrator has time for each line of a dawn and a verdict: ${language}`, async () => {
    const { narrator, werewolf, roles, night } =
      (await import(`../src/games/werewolf/messages/${language}/index.ts`)).messages;
    const deaths = Object.values<{ identity?: string }>(roles).flatMap(({ identity }) =>
      [...narrator.diedAtNight, ...narrator.votedOut].map((died) =>
        werewolf.obituary("Maximilian", identity ?? "", died)
      )
    );
    const lines: [number, string[]][] = [
      [PACE.dawn, narrator.dawn],
      [PACE.line, narrator.quietNight],
      [PACE.count, narrator.count],
      [PACE.longLine, deaths],
      [PACE.hunch, [
        ...narrator.hunch.map((say: (names: string[]) => string) => say(["Maximilian", "Dalia"])),
        night.hunch.split,
      ]],
    ];
    assertSame(lines.flatMap(([ms, all]) => all.filter((it) => it.length * MS_A_LETTER > ms)), []);
  });
}

Deno.test("the page and the server allow a line the same time", () => {
  const source = Deno.readTextFileSync("../src/parlour/games/werewolf/knowledge/pacing.py");
  const times = [...source.matchAll(/Millis = (\d+)$/gm)].map(([, ms]) => Number(ms));
  assertSame(times, Object.values(PACE));
});

Deno.test("a hunch takes two picks, and few names", () => {
  const named = (...counts: number[]) =>
    suspectsIn(counts.map((votes, candidate) => ({ candidate, votes }))).map((it) => it.players);
  assertSame([named(), named(1), named(1, 1), named(2, 2, 2)], [[], [], [], []]);
  assertSame([named(4, 1), named(3, 3, 2)], [[[0]], [[0, 1], [2]]]);
});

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
