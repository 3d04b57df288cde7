"""What the host may say about a file, and what reading it found."""

from parlour.games.decks.cards import WordCard
from parlour.games.interface import Problem
from parlour.games.structs import Message


class DeckLayout(Message):
    """The host's choices. Columns count from 1, and None means: work it out."""

    secret: int | None = None
    forbidden: list[int] | None = None
    has_heading: bool | None = None
    splits_hyphens: bool | None = None


class BadLine(Message):
    line: int
    problem: Problem
    text: str


class Repeat(Message):
    line: int
    secret: str
    first_line: int


class DeckReport(Message):
    cards: list[WordCard]
    """The good cards in file order, without repeats."""
    bad_lines: list[BadLine]
    repeats: list[Repeat]
    doubt: Problem | None
    """If there is one, `cards` is only the likeliest reading and must not be kept."""
    sample: list[list[str]]
    """The first rows in columns, with the heading. Empty if there are no columns to pick."""
    layout: DeckLayout
    """The choices that this reading used. Passing them back settles the doubt."""
