"""What the host may say about a file, and what reading it found."""

from typing import Literal

from parlour.games.decks.cards import WordCard
from parlour.games.interface import Problem
from parlour.games.structs import Message

ByCategory = Literal["no", "rows", "columns"]


class DeckLayout(Message):
    """The host's choices. Columns count from 1, and None means: work it out."""

    secret: int | None = None
    forbidden: list[int] | None = None
    has_heading: bool | None = None
    splits_hyphens: bool | None = None
    """Slashes too."""
    category: int | None = None
    """0 is no column."""
    splits_lines: bool | None = None
    """Otherwise each line is one secret, whatever signs it holds."""
    by_category: ByCategory | None = None
    """Each row or each column may be a category, followed by its secrets."""


class LeftOut(Message):
    sheet: str
    """Empty unless the file is a workbook."""
    line: int
    problem: Problem
    text: str


class Repeat(Message):
    line: int
    secret: str
    first_line: int
    sheet: str
    text: str


class DeckReport(Message):
    """Every filled cell of the file is in a card, or in one of the three lists after them."""

    cards: list[WordCard]
    """In file order."""
    bad_lines: list[LeftOut]
    repeats: list[Repeat]
    unused: list[LeftOut]
    """What is sound, but no card: a title, a heading, a column of ids."""
    doubt: Problem | None
    """With one, `cards` must not be kept. They are the likeliest reading, or none if none is."""
    sample: list[list[str]]
    """The first rows in columns, with the heading."""
    layout: DeckLayout
    """The choices that this reading used. Passing them back settles the doubt."""
