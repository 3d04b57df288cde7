/** The folders of `src/`, from the top down. Each imports only from those below it. */
const LAYERS = [
  "shell/",
  "games/(?!index|module)",
  "tv/",
  "room/",
  "(ui|live)/",
  "messages/",
];

/** The same, for the folders of `src/games/werewolf/`. */
const WEREWOLF = [
  "(master|timed)/",
  "(casting|tv)/",
  "ending/",
  "talk/",
  "news/",
  "village/",
  "knowledge/",
  "art/",
  "messages/",
];

const GAME = "^src/games/(?!parts/)([^/]+)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const pointDown = (root, layers) =>
  layers.slice(1).map((layer, above) =>
    forbid("imports-point-down", { path: root + layer }, {
      path: layers.slice(0, above + 1).map((higher) => root + higher),
    })
  );

export default {
  forbidden: [
    forbid("no-circles", {}, { circular: true }),
    forbid(
      "only-the-catalogue-imports-a-game",
      { pathNot: [GAME, "^src/games/index"] },
      { path: GAME },
    ),
    forbid("no-game-imports-another", { path: GAME }, { path: GAME, pathNot: "^src/games/$1/" }),
    forbid("no-mode-imports-the-other", { path: "werewolf/(master|timed)/" }, {
      path: "werewolf/(master|timed)/",
      pathNot: "werewolf/$1/",
    }),
    ...pointDown("^src/", LAYERS),
    ...pointDown("^src/games/werewolf/", WEREWOLF),
  ],
  // Imports of types count too.
  options: { tsPreCompilationDeps: true, includeOnly: "^src/" },
};
