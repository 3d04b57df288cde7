import { list, plural } from "../../../../../messages/en/grammar.ts";

export const decks = {
  title: "Decks",
  chooseDecks: "Choose decks",
  chosenDecks: (titles: string[]) => list(titles) || "No deck chosen",
  builtInDecks: {
    kids: { title: "Kids", hint: "Words that children know." },
    everyday: { title: "Everyday", hint: "For any crowd." },
    expert: { title: "Expert", hint: "Harder words and ideas." },
    deutsch: { title: "German", hint: "German words, for any crowd." },
    francais: { title: "French", hint: "French words, for any crowd." },
  },
  missingDeck: "This deck is missing.",
  ownDeck: "Added to this room.",
  cards: (count: number) => plural(count, { one: "# card", other: "# cards" }),
  cardsUnseen: (unseen: number, cards: number) =>
    plural(cards, {
      one: `${unseen} of # card not seen yet`,
      other: `${unseen} of # cards not seen yet`,
    }),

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
  place: (sheet: string, line: number) => sheet ? `${sheet}, line ${line}` : `Line ${line}`,
  onSheet: (sheet: string) => `Sheet “${sheet}”`,
  moreLines: "Show more lines",
  notUsed: (what: string) => `Left out: ${what.toLowerCase()}`,
  layout: {
    lines: { label: "Each line is", whole: "One word to guess", split: "A word and more" },
    byCategory: {
      label: "Layout",
      no: "Cards",
      rows: "A category in each row",
      columns: "A category in each column",
    },
    pickTheSecret: "Pick the column that holds the words to guess.",
    unpicked: "Pick…",
    heading: "The first row is a heading",
    hyphens: { label: "Hyphens or slashes part the words", hint: "As in wind-string-fly." },
    column: (number: number) => `Column ${number}`,
    uses: {
      secret: "Word to guess",
      forbidden: "Forbidden words",
      category: "Category",
      ignored: "Leave out",
    },
  },
  addDeck: "Add your own deck",
  paste: "Type or paste cards",
  pasteHint:
    "One card per line: the secret word, then any forbidden words. For Impostor, a list of words will do, or a category and its words on each line.",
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
  nameIsTaken: "This room already has a deck of that name. Change the name to keep both.",
  replaceDeck: "Replace the old deck",
  replaceWarning: (name: string) =>
    `The cards that are in “${name}” now will be gone from this room.`,
  keepDeck: "Keep this deck",
};
