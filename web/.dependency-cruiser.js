/** The folders of `src/`, from the top down. Each imports only from those below it. */
const LAYERS = [
  "shell/",
  "games/(?!index|module)",
  "tv/",
  "room/",
  "(ui|live)/",
  "messages/",
];

const GAME = "^src/games/(?!parts/)([^/]+)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-circles", {}, { circular: true }),
    forbid(
      "only-the-catalogue-imports-a-game",
      { pathNot: [GAME, "^src/games/index"] },
      { path: GAME },
    ),
    forbid("no-game-imports-another", { path: GAME }, { path: GAME, pathNot: "^src/games/$1/" }),
    ...LAYERS.slice(1).map((layer, above) =>
      forbid("imports-point-down", { path: `^src/${layer}` }, {
        path: LAYERS.slice(0, above + 1).map((higher) => `^src/${higher}`),
      })
    ),
  ],
  // Imports of types count too.
  options: { tsPreCompilationDeps: true, includeOnly: "^src/" },
};
