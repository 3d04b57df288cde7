"""Why a deck, or a part of it, is not read. No message quotes the deck, so each is safe to log."""

from parlour.games.interface import Problem, Refusal

CAUSES = {
    "deck-too-big": "The file is larger than {most} KiB.",
    "deck-not-utf8": "This is not UTF-8 text. Save the deck as CSV UTF-8.",
    "deck-other-format": (
        "This is a PDF, a Word file or another document that Parlour cannot read. "
        "Paste its words, or save them as .xlsx or as CSV UTF-8."
    ),
    "deck-empty": "The deck has no cards.",
    "deck-disabled": "The deck does not say `enabled: true`.",
    "deck-too-many-cards": "A deck can have at most {most} cards.",
    "deck-too-many-words": "A card can have at most {most} disallowed words.",
    "deck-word-too-long": "A word can have at most {most} characters.",
    "deck-angle-bracket": "A word cannot contain < or >.",
    "deck-bad-character": "A word holds a control character or a damaged letter. Type it again.",
    "deck-spreadsheet-error": "A cell holds a spreadsheet's error instead of a word.",
    "deck-bare-formula": "A formula has no value. Open the workbook in a spreadsheet, and save it.",
    "deck-no-secret": "The card has no secret word.",
    "deck-no-words": "The card has no disallowed words. Add them after a comma, or remove it.",
    "deck-bad-quotes": "A quotation mark is not closed, or text follows the closing one.",
    "deck-mixed-separators": "It is unclear where the words part. Use one separator throughout.",
    "deck-unclear-header": "This could be a heading or a title, or it could be a card.",
    "deck-unclear-lines": "Each line could be one secret, or a secret and its disallowed words.",
    "deck-unclear-categories": "These could be cards, or lists of secrets by category.",
    "deck-unclear-columns": "It is unclear which columns hold the secret and its disallowed words.",
    "deck-no-such-column": "A chosen column is not in the file, or was chosen twice.",
    "deck-unclear-hyphens": "The hyphens or slashes could separate words, or be part of them.",
    "deck-word-groups": "The lines come in groups. A group could be one card or one category.",
    "deck-several-tables": "The file has sheets or lists that differ. Only the largest is read.",
    "deck-bad-json": "This is not valid JSON. Check the commas, brackets and quotes.",
    "deck-json-shape": "This JSON is not laid out as a list of cards.",
    "deck-bad-workbook": "This workbook cannot be opened. Save it as .xlsx or as CSV UTF-8.",
    "deck-workbook-too-big": "This workbook holds too much. Copy the cards into a new one.",
    "deck-bad-yaml": "This is not valid YAML. Check the indentation, brackets and quotes.",
    "deck-yaml-shape": "`words` must give each secret a list, as in `kite: [wind, string]`.",
    "deck-yaml-alias": "YAML aliases are not supported. Write the words out.",
    "deck-yaml-enabled": "`enabled` must be true or false.",
    "deck-title": "It is a title.",
    "deck-heading": "It is a heading.",
    "deck-comment": "It is a comment.",
    "deck-unused-column": "Its column holds no secrets, disallowed words or categories.",
    "deck-outside-the-cards": "It stands outside the cards.",
    "deck-other-table": "Its sheet or list is laid out unlike the cards.",
    "deck-hidden-sheet": "Its sheet is hidden.",
}


def describe(problem: Problem) -> str:
    return f"line {problem.details['line']}: {CAUSES[problem.code].format_map(problem.details)}"


class DeckError(Refusal):
    def __init__(self, code: str, line: int = 1, **details: int) -> None:
        super().__init__(code, line=line, **details)

    @staticmethod
    def of(problem: Problem) -> "DeckError":
        error = DeckError(problem.code)
        error.details = problem.details
        return error

    def __str__(self) -> str:
        return describe(self.problem)
