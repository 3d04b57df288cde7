type OnLine<Detail extends string = never> = Record<"line" | Detail, number>;
const onLine = (line: number, cause: string) => `Line ${line}: ${cause}`;

export const deckFaults = {
  "deck-too-big": ({ most }: { most: number }) =>
    `A deck can be up to ${most / 1024} MB. Split it in two.`,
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
  "deck-unclear-header": ({ line }: OnLine) => onLine(line, "Is this a heading or a card?"),
  "deck-other-format":
    "Parlour cannot read a PDF, a Word file or an old .xls. Paste its words, or save them as .xlsx.",
  "deck-bare-formula": ({ line }: OnLine) =>
    onLine(line, "A formula has no value. Open the workbook in a spreadsheet, and save it."),
  "deck-unclear-lines": ({ line }: OnLine) =>
    onLine(line, "Is each line one word to guess, or a word and its forbidden words?"),
  "deck-unclear-categories": ({ line }: OnLine) =>
    onLine(line, "Are these cards, or lists of words by category?"),
  "deck-no-such-column": "That column is not in the file, or is picked twice.",
  "deck-title": "A title",
  "deck-heading": "A heading",
  "deck-comment": "Comments",
  "deck-unused-column": "Columns that are not used",
  "deck-outside-the-cards": "Text outside the cards",
  "deck-other-table": "Sheets or lists with another layout",
  "deck-hidden-sheet": "Hidden sheets",
  "deck-bad-yaml": ({ line }: OnLine) =>
    onLine(line, "This is not valid YAML. Check the indentation, brackets and quotes."),
  "deck-yaml-shape": ({ line }: OnLine) =>
    onLine(line, "“words” has to give each secret a list, as in “kite: [wind, string]”."),
  "deck-yaml-alias": ({ line }: OnLine) =>
    onLine(line, "YAML aliases are not supported. Write the words out."),
  "deck-yaml-enabled": ({ line }: OnLine) => onLine(line, "“enabled” has to be true or false."),
  "deck-unclear-columns": ({ line }: OnLine) =>
    onLine(line, "It is not clear which columns hold the secret word and the forbidden words."),
  "deck-unclear-hyphens": ({ line }: OnLine) =>
    onLine(line, "Do the hyphens separate words, or are they part of them?"),
  "deck-word-groups": ({ line }: OnLine) =>
    onLine(line, "The lines come in groups. Is each group one card, or one category?"),
  "deck-several-tables": "The file has sheets or lists that differ. Only the largest is read.",
  "deck-bad-json": ({ line }: OnLine) =>
    onLine(line, "This is not valid JSON. Check the commas, brackets and quotes."),
  "deck-json-shape": ({ line }: OnLine) => onLine(line, "This JSON is not a list of cards."),
  "deck-bad-workbook": "This spreadsheet cannot be opened. Save it as .xlsx or as “CSV UTF-8”.",
  "deck-workbook-too-big": "This spreadsheet holds too much. Copy the cards into a new one.",
};
