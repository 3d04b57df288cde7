import { LANGUAGES } from "./src/messages/languages.ts";

/** Shared modules inside these folders of `src/` go into one file. The first match wins. */
const SHARED = {
  room:
    /^(ui\/|room\/|games\/parts\/(\w+\.|messages\/(en|index))|(messages|shell)\/\w+\.|messages\/en\/grammar)/,
  lobby: /^shell\/(seats|lobby|links|changingPhones)\//,
  tv: /^tv\//,
  werewolf:
    /^games\/werewolf\/(?!master|timed|tv|knowledge\/phrasing|casting\/(?!Summary|Cast\.|useSetup))/,
  timed: /^games\/werewolf\/timed\/(?!lobby)/,
  setup: /^games\/werewolf\/(casting|timed\/lobby)\//,
};

const inSource = (id: string) => id.replaceAll("\\", "/").split("/web/src/").at(-1) ?? "";

/** Left alone, the bundler would make a phone fetch over thirty small files for one game. */
export const groups = [
  { name: "index", tags: ["$initial" as const] },
  // The shell's messages in one language, some of which the games' messages import.
  // The few that all games share ride along, which saves a request. In English they are in `room`.
  ...Object.keys(LANGUAGES).map((name) => ({
    name,
    test: (id: string) =>
      new RegExp(`^(games/parts/)?messages/${name}/`).test(inSource(id)) &&
      !/^(games\/parts\/messages\/en\/|messages\/en\/grammar)/.test(inSource(id)),
    includeDependenciesRecursively: false,
  })),
  ...Object.entries(SHARED).map(([name, folders]) => ({
    name,
    test: (id: string) => folders.test(inSource(id)),
    minShareCount: 2,
  })),
];
