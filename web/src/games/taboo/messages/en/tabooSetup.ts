import { list, plural } from "../../../../messages/en/grammar.ts";

export const tabooSetup = {
  teams: "Teams",
  team: "Team",
  anyTeam: "Smallest team",
  teamSize: (team: string, players: number) =>
    `${team}: ${plural(players, { one: "# player", other: "# players" })}`,
  balance: "Balance",
  shuffle: "Shuffle",
  movePlayers: "Move players",
  closed: "This game has started, and nobody else can join.",
  listing: (teams: number, decks: string[]) =>
    `${plural(teams, { one: "# team", other: "# teams" })}. Cards from ${list(decks)}.`,
  gathering: "Waiting for players",
  underWay: (turn: number) => `Under way: turn ${turn}`,

  turnSeconds: "Seconds per turn",
  turnsEach: "Turns for each player",
  pace: (seconds: number, turns: number) =>
    plural(turns, {
      one: `Everyone gets # turn of ${seconds} seconds.`,
      other: `Everyone gets # turns of ${seconds} seconds.`,
    }),
  turnsForEachTeam: "Turns for each team",
  rounds: (rounds: number, teams: number) =>
    teams > 1
      ? plural(rounds, { one: "The game has # round.", other: "The game has # rounds." })
      : "",
  oneTeam: "With fewer than four players, you are one team, and play against your own best score.",
  forbiddenWords: "Forbidden words on a card",
  allWords: "All",
  phones: {
    label: "Phones",
    own: "Our own phones",
    one: "One phone",
    ownHint: "Anyone without a phone can play too: tap “Add players”.",
    oneHint: "You pass this phone round. Tap “Add players” to type the names.",
    justTeams: { label: "Just teams", hint: "No names: each team picks who gives the clues." },
    teacher: { label: "I only run the game", hint: "You are in no team, like a teacher." },
  },
  duringTheGame: "During the game",
  rules: {
    freeSkips: { label: "Free skips", hint: "A skip costs nothing. A buzzed card still does." },
    hostControls: {
      label: "The host is the referee",
      hint: "Only the host pauses and corrects cards.",
    },
    lateJoin: { label: "Late joins", hint: "A latecomer joins a team instead of watching." },
    equalTurns: { label: "Equal turns", hint: "Every team gets to play the last round." },
    reviewsTurns: { label: "Review each turn", hint: "Correct any card before the next turn." },
    pausesForGiver: {
      label: "Wait for the clue-giver",
      hint: "Pause if their phone goes offline.",
    },
  },

  decks: "Decks",
  chooseDecks: "Choose decks",
  chosenDecks: (titles: string[]) => list(titles) || "No deck chosen",
  builtInDecks: {
    kids: { title: "Kids", hint: "Words that children know." },
    everyday: { title: "Everyday", hint: "For any crowd." },
    expert: { title: "Expert", hint: "Harder words and ideas." },
    deutsch: { title: "German", hint: "German words, for any crowd." },
    francais: { title: "French", hint: "French words, for any crowd." },
  },
  ownDeck: "Added to this room.",
  cards: (count: number) => plural(count, { one: "# card", other: "# cards" }),
  cardsUnseen: (unseen: number, cards: number) =>
    plural(cards, {
      one: `${unseen} of # card not seen yet`,
      other: `${unseen} of # cards not seen yet`,
    }),

  deckTooSmall: (needed: number) =>
    `These decks may run out: this game can take about ${needed} cards. Add a deck, or play a shorter game.`,
  fewUnseen: (needed: number) =>
    `Cards may repeat: this game can take about ${needed}, and you have seen most of these.`,
  viewDeck: (name: string) => `Look at ${name}`,
  edit: "Edit",
  editCopy: "Edit a copy",
  editDeck: "Edit the deck",
  download: "Download",
  deleteDeck: "Delete this deck",
  deleteWarning: "Its cards will be gone from this room. Download it first to keep them.",
  pickColumns: "Wrong columns? Pick them yourself",
  layoutIsRight: "That’s right",
  leftOut: (count: number) =>
    plural(count, { one: "# line is left out", other: "# lines are left out" }),
  repeat: (line: number, secret: string, first: number) =>
    `Line ${line}: “${secret}” is on line ${first} already.`,
  layout: {
    heading: "The first row is a heading",
    hyphens: { label: "Hyphens part the words", hint: "As in wind-string-fly." },
    column: (number: number) => `Column ${number}`,
    uses: { secret: "Word to guess", forbidden: "Forbidden words", ignored: "Leave out" },
  },
  addDeck: "Add your own deck",
  paste: "Type or paste cards",
  pasteHint: "One card per line: the secret word first, then the forbidden words.",
  pasteExample: "kite, wind, string, fly, sky, tail\npizza, cheese, slice, Italy, oven",
  readCards: "Preview the cards",
  upload: "Upload a file",
  uploadHint: (megabytes: number) =>
    `A spreadsheet (.xlsx or CSV), text, JSON or YAML, up to ${megabytes} MB.`,
  cannotOpen: "That file could not be opened. Choose it again.",
  cardsRead: (count: number) => plural(count, { one: "# card read", other: "# cards read" }),
  moreCards: "Show more cards",
  deckName: "Name of the deck",
  defaultDeckName: "Our deck",
  replacesDeck: "This will replace the room’s deck of that name.",
  keepDeck: "Keep this deck",
};
