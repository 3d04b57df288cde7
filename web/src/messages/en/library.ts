import { plural } from "./grammar.ts";

export const library = {
  title: "My library",
  intro:
    "Keep your decks, set-ups, own roles and lists of players here. To save or use one, open My library in a room that you host.",
  guestHint: "Only this browser has your library. Sign in on the home page to have it everywhere.",
  kinds: {
    setup: {
      title: "Set-ups",
      save: (_name: string) => "Save this set-up",
      hint: "The game with its cast, house rules and decks.",
    },
    players: {
      title: "Lists of players",
      save: (_name: string) => "Save the list of players",
      hint: "Everyone here but you. When you use the list, each gets a seat without a phone.",
      entries: (count: number) => plural(count, { one: "# name", other: "# names" }),
    },
    deck: {
      title: "Decks",
      save: (name: string) => `Save the deck “${name}”`,
      hint: "All of its cards.",
      entries: (count: number) => plural(count, { one: "# card", other: "# cards" }),
    },
    role: {
      title: "Own roles",
      save: (name: string) => `Save the role “${name}”`,
      hint: "For games with a game master.",
    },
  },
  name: "Name",
  save: "Save",
  replace: "Replace the old one",
  saved: (name: string) => `“${name}” is in your library.`,
  use: "Use",
  inUse: (name: string) => `This room now uses “${name}”.`,
  edit: (name: string) => `Edit “${name}”`,
  delete: "Delete",
  deleteWarning: "It leaves your library. Rooms that use it keep their copy.",
  exportOne: "Export as a file",
  exportAll: "Export all",
  import: "Import a file",
  onlyForHosts: "On this server, only hosts can import a file.",
  importNow: "Import",
  imported: (added: number, had: number) =>
    plural(added, { one: "# item was added.", other: "# items were added." }) +
    (had ? ` You had ${had} already.` : ""),
  nothingImported: "Nothing was imported.",
  fileTooLarge: (most: number) => `This file is too large. A library holds up to ${most} MB.`,
  fullness: (items: number, mostItems: number, size: number, mostSize: number) =>
    `${items} of ${mostItems} items, ${size} of ${mostSize} MB`,
};
