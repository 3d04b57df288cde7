"""Rows of cells: what text, JSON and workbooks all become before cards are looked for."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from parlour.games.decks.files.entries import is_blank
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.limits import MAX_CARDS, MAX_COLUMNS, MAX_ROWS, MAX_WORDS_A_CARD


class Row(NamedTuple):
    line: int
    cells: list[str]
    filled: list[str]
    text: str
    """The row as it was written."""
    fault: DeckError | None = None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    rows: list[Row]
    has_heading: bool | None = None
    """Set where the format itself says so."""
    has_keys: bool = False
    """A program named the columns, so those it does not need are no cause for doubt."""
    doubt: DeckError | None = None


def new_row(line: int, cells: Iterable[str], text: str | None = None) -> Row:
    kept = ["" if is_blank(cell) else cell.strip() for cell in cells]
    while kept and not kept[-1]:
        kept.pop()
    filled = [cell for cell in kept if cell]
    text = ", ".join(filled) if text is None else text
    if len(kept) > MAX_COLUMNS:
        return bad_row(DeckError("deck-too-many-words", line, most=MAX_WORDS_A_CARD), text)
    return Row(line, kept, filled, text)


def bad_row(fault: DeckError, text: str) -> Row:
    return Row(fault.line, [], [], text, fault)


def rows_in_use(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice((row for row in rows if row.filled or row.fault), MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise DeckError("deck-too-many-cards", kept[MAX_CARDS].line, most=MAX_CARDS)
    return kept
