/** Shared modules inside these folders of `src/` go into one file. The first match wins. */
const SHARED = {
  room: /^(ui\/|room\/(?!Season)|games\/parts\/\w+\.|(messages|shell)\/\w+\.)/,
  tv: /^tv\//,
  werewolf: /^games\/werewolf\/(?!messages|timed|talk|introduction|tv|classic|hollow\/unmoderated)/,
  timed: /^games\/werewolf\/(?!messages|tv)/,
};

const inSource = (id: string) => id.replaceAll("\\", "/").split("/web/src/").at(-1) ?? "";

/** Left alone, the bundler would make a phone fetch over thirty small files for one game. */
export const groups = [
  { name: "index", tags: ["$initial" as const] },
  ...Object.entries(SHARED).map(([name, folders]) => ({
    name,
    test: (id: string) => folders.test(inSource(id)),
    minShareCount: 2,
  })),
];
