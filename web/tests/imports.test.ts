/// <reference lib="deno.ns" />

const RELATIVE_IMPORT = /(?:from |import |import\()"(\.[^"]+)"/g;

/** The folders of `games/` that hold a game: those that the catalogue loads code from. */
const GAME_FOLDERS = new Set(
  [...Deno.readTextFileSync("src/games/index.ts").matchAll(/import\("\.\/([^/]+)\//g)]
    .map(([, folder]) => folder),
);

function* sourcesIn(folder: string): Generator<string> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) yield* sourcesIn(`${folder}/${name}`);
    else if (/\.tsx?$/.test(name)) yield `${folder}/${name}`;
  }
}

const gameOf = (path: string) =>
  [...GAME_FOLDERS].find((game) => path.startsWith(`src/games/${game}/`));

/** What a file imports from a game other than its own. */
function foreignImports(file: string, source: string) {
  return [...source.matchAll(RELATIVE_IMPORT)]
    .map(([, path]) => new URL(path!, `file:///${file}`).pathname.slice(1))
    .filter((target) => gameOf(target) && gameOf(target) !== gameOf(file))
    .map((target) => `${file} imports ${target}`);
}

Deno.test("only the catalogue imports from a game's folder", () => {
  const found = [...sourcesIn("src")]
    .filter((file) => file !== "src/games/index.ts")
    .flatMap((file) => foreignImports(file, Deno.readTextFileSync(file)));
  if (found.length > 0) throw new Error(found.join("\n"));
});

Deno.test("an import from a game's folder is found", () => {
  const source = 'import { a } from "../games/taboo/a.ts"; import { b } from "../games/index.ts";';
  const found = foreignImports("src/tv/Tv.tsx", source).join();
  if (found !== "src/tv/Tv.tsx imports src/games/taboo/a.ts") throw new Error(found);
});
