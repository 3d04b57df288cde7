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
  duringTheGame: "During the game",
  rules: {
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

  addDeck: "Add your own deck",
  paste: "Type or paste cards",
  pasteHint: "One card per line: the secret word first, then the forbidden words.",
  pasteExample: "kite, wind, string, fly, sky, tail\npizza, cheese, slice, Italy, oven",
  readCards: "Preview the cards",
  upload: "Upload a file",
  uploadHint: (kib: number) => `CSV from a spreadsheet, TSV, text or YAML, up to ${kib} KiB.`,
  cannotOpen: "That file could not be opened. Choose it again.",
  cardsRead: (count: number) => plural(count, { one: "# card read", other: "# cards read" }),
  moreCards: "Show more cards",
  deckName: "Name of the deck",
  defaultDeckName: "Our deck",
  replacesDeck: "This will replace the room’s deck of that name.",
  keepDeck: "Keep this deck",
};
