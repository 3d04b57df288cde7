"""Rows of cells: what every kind of file becomes before cards are looked for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from parlour.games.decks.files.cells import shown
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.report import LeftOut

_LONGEST_QUOTE = 2000


class Row(NamedTuple):
    line: int
    cells: list[str]
    """The last one is filled."""
    fault: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(map(shown, self.filled))[:_LONGEST_QUOTE]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Doubt(NamedTuple):
    code: str
    line: int
    has_a_guess: bool = True
    """One reading is clearly the likeliest, and may be suggested."""


@dataclass
class Table:
    rows: list[Row]
    name: str = ""
    """Its sheet's name, or its key."""
    sheet: str = ""
    has_heading: bool | None = None
    is_by_category: bool = False
    """These two are set where the format itself says so."""
    is_keyed: bool = False
    """Its heading was made from keys, and is no row of the file."""
    splits_lines: bool | None = None
    doubt: Doubt | None = None
    """These two are set where lines could be read whole or cut into cells."""


class Unused(list[LeftOut]):
    def add(self, code: str, row: Row, sheet: str = "") -> None:
        if text := row.text:
            self.append(LeftOut(sheet, row.line, DeckError(code, row.line).problem, text))


def rows_of(lines: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """Without the empty ones."""
    return [row for line, cells in lines if (row := new_row(line, cells)).cells]


def new_row(line: int, cells: Iterable[str]) -> Row:
    kept = [cell.strip() for cell in cells]
    while kept and not kept[-1]:
        kept.pop()
    return Row(line, kept)
