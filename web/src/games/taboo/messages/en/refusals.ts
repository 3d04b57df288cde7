type OnLine<Detail extends string = never> = Record<"line" | Detail, number>;
const onLine = (line: number, cause: string) => `Line ${line}: ${cause}`;

export const refusals = {
  "team-too-small": ({ fewest }: { fewest: number }) =>
    `Every team needs at least ${fewest} players.`,
  "no-such-team": "This game has no such team.",
  "already-ready": "You are ready already.",
  "not-started": "The game has not started yet.",
  "not-paused": "The game is not paused.",
  "not-the-giver": "That is up to the clue-giver.",
  "cannot-buzz": "You cannot buzz this card.",
  "buzz-open": "Someone buzzed. Give up the card, or tap “Play on”.",
  "no-such-buzz": "That buzz has already been answered.",

  "no-such-deck": "Choose at least one of the room’s decks.",
  "bad-deck-name": ({ most }: { most: number }) =>
    `Give the deck a name of up to ${most} characters.`,
  "deck-name-taken": "The server has a deck of that name. Try another.",
  "too-many-decks": ({ most }: { most: number }) =>
    `A room can keep ${most} decks of its own. To replace one, use its name.`,
  "deck-too-big": ({ most }: { most: number }) =>
    `A deck can be up to ${most} KiB. Split it in two.`,
  "deck-empty": "There are no cards in this deck.",
  "deck-not-utf8": ({ line }: OnLine) =>
    onLine(line, "This is not UTF-8 text. In a spreadsheet, save the deck as “CSV UTF-8”."),
  "deck-disabled": ({ line }: OnLine) => onLine(line, "The deck has to say “enabled: true”."),
  "deck-too-many-cards": ({ line, most }: OnLine<"most">) =>
    onLine(line, `A deck can have up to ${most} cards.`),
  "deck-too-many-words": ({ line, most }: OnLine<"most">) =>
    onLine(line, `A card can have up to ${most} forbidden words.`),
  "deck-word-too-long": ({ line, most }: OnLine<"most">) =>
    onLine(line, `A word can have up to ${most} characters.`),
  "deck-angle-bracket": ({ line }: OnLine) => onLine(line, "A word cannot contain < or >."),
  "deck-bad-character": ({ line }: OnLine) =>
    onLine(line, "A word has a hidden character or a damaged letter. Type it again."),
  "deck-spreadsheet-error": ({ line }: OnLine) =>
    onLine(line, "A cell holds a spreadsheet’s error instead of a word."),
  "deck-no-secret": ({ line }: OnLine) => onLine(line, "The card has no secret word."),
  "deck-no-words": ({ line }: OnLine) =>
    onLine(line, "The card has no forbidden words. Add them after a comma, or remove it."),
  "deck-bad-quotes": ({ line }: OnLine) =>
    onLine(line, "A quotation mark is not closed, or text follows the closing one."),
  "deck-mixed-separators": ({ line }: OnLine) =>
    onLine(line, "The words are separated in different ways. Use only commas, for example."),
  "deck-unclear-header": ({ line }: OnLine) =>
    onLine(
      line,
      "This could be a heading or a card. Remove it, or start with “secret,disallowed”.",
    ),
  "deck-unknown-column": ({ line, column }: OnLine<"column">) =>
    onLine(line, `Column ${column} has an unknown heading. Remove it or call it “taboo”.`),
  "deck-numbered-rows": ({ line }: OnLine) =>
    onLine(line, "The first column seems to number the cards. Remove it or call it “id”."),
  "deck-bad-yaml": ({ line }: OnLine) =>
    onLine(line, "This is not valid YAML. Check the indentation, brackets and quotes."),
  "deck-yaml-shape": ({ line }: OnLine) =>
    onLine(line, "“words” has to give each secret a list, as in “kite: [wind, string]”."),
  "deck-yaml-alias": ({ line }: OnLine) =>
    onLine(line, "YAML aliases are not supported. Write the words out."),
  "deck-yaml-enabled": ({ line }: OnLine) => onLine(line, "“enabled” has to be true or false."),
};
