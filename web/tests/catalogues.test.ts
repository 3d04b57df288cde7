/// <reference lib="deno.ns" />
import { COMPLETE, type Language, LANGUAGES } from "../src/messages/languages.ts";
import { merge } from "../src/messages/merge.ts";

const subfolders = (folder: string) =>
  [...Deno.readDirSync(folder)].filter((entry) => entry.isDirectory).map(({ name }) => name);

/** The shell's folder of messages, each game's, and those that few devices fetch. */
const FOLDERS = [
  "src/messages",
  "src/shell/hosting/messages",
  "src/shell/solo/messages",
  "src/games/parts/decks/messages",
  "src/games/werewolf/timed/lobby/messages",
  "src/games/werewolf/knowledge/phrasing/messages",
  "src/games/werewolf/tv/messages",
  ...subfolders("src/games")
    .filter((game) => subfolders(`src/games/${game}`).includes("messages"))
    .map((game) => `src/games/${game}/messages`),
];

async function read(folder: string, code: string): Promise<object> {
  if (!subfolders(folder).includes(code)) return {};
  return (await import(`../${folder}/${code}/index.ts`)).messages;
}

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

function paths(messages: unknown, path = ""): string[] {
  if (typeof messages !== "object" || messages === null) return [path];
  return Object.entries(messages).flatMap(([key, value]) => paths(value, `${path}.${key}`));
}

function assertSame(found: unknown, expected: unknown) {
  const text = JSON.stringify(found, null, 2);
  if (text !== JSON.stringify(expected, null, 2)) throw new Error(text);
}

for (const [code, name] of Object.entries(LANGUAGES)) {
  const isComplete = COMPLETE.includes(code as Language);
  Deno.test(`${name} has ${isComplete ? "every message and no other" : "no stray message"}`, async () => {
    for (const folder of FOLDERS) {
      const [english, own] = [await read(folder, "en"), await read(folder, code)];
      assertSame(faults(english, isComplete ? own : merge(english, own), `${folder}/${code}`), []);
    }
  });
}

Deno.test("every folder of a language is in the table of languages", () => {
  assertSame(FOLDERS.flatMap(subfolders).filter((code) => !(code in LANGUAGES)), []);
});

Deno.test("no game replaces a message of the shell or of another game", async () => {
  const english = await Promise.all(FOLDERS.map((folder) => read(folder, "en")));
  const all = english.flatMap((messages) => paths(messages));
  assertSame(all.filter((path, index) => all.indexOf(path) !== index), []);
});

Deno.test("a missing, an empty and an extra message are each found", () => {
  const found = faults({ a: ["x", "y"], b: "x" }, { a: ["x"], b: " ", c: "x" }, "xx");
  assertSame(found, ["xx.a.1 is missing", "xx.b is empty", "xx.c is extra"]);
});

Deno.test("what a language lacks stays English, at any depth", () => {
  const english = () => ({
    home: { join: "Join", rules: [{ title: "Night", text: "Sleep." }, { title: "Day" }] },
    taboo: { buzz: "Buzz!" },
  });
  const fallback = english();
  const spanish = { home: { join: undefined, rules: [{ title: "Noche" }] } };
  assertSame(merge(fallback, spanish), {
    home: { join: "Join", rules: [{ title: "Noche", text: "Sleep." }, { title: "Day" }] },
    taboo: { buzz: "Buzz!" },
  });
  assertSame(fallback, english());
});

Deno.test("a game that lacks a language stays English, and the shell does not", async () => {
  const english = merge(...await Promise.all(FOLDERS.map((folder) => read(folder, "en"))));
  const shown = merge(english, await read("src/messages", "de"));
  const { refusals } = shown as Record<string, Record<string, string>>;
  assertSame(faults(english, shown, "de"), []);
  assertSame(refusals?.["not-started"], "The game has not started yet.");
  assertSame(refusals?.["room-full"], "Dieser Raum ist voll.");
});
