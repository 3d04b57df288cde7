"""Reads the sheets of an .xlsx workbook as tables."""

import re
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from parlour.games.decks.files.entries import INVISIBLE
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.grid import Row, Table, Unused, new_row
from parlour.games.decks.files.limits import (
    MAX_CARDS,
    MAX_CELLS,
    MAX_DECK_BYTES,
    MAX_UNPACKED_BYTES,
    MAX_WORDS_A_CARD,
)

_MAX_PARTS = 1000
_MAX_STRINGS = MAX_CARDS * (MAX_WORDS_A_CARD + 2)
_MAX_ROWS_SEEN = 2 * 1024 * 1024
"""Empty ones too. A sheet has half as many."""
_HOLDS_CELLS = re.compile(r"worksheets/|sharedStrings|media/", re.IGNORECASE)
_BARE_FORMULA = re.compile(rb"(?:</f>|<f [^<>]*+/>)(?!<v>[^<])")


def workbook_tables(data: bytes, unused: Unused) -> list[Table]:
    try:
        return [*_visible_sheets(data, unused)]
    except (DeckError, MemoryError):
        raise
    except Exception:
        # A damaged part can raise anything, from zipfile, zlib, the XML parser or openpyxl.
        raise DeckError("deck-bad-workbook") from None


def _visible_sheets(data: bytes, unused: Unused) -> Iterator[Table]:
    # A workbook gives either its values or its formulas, and reading is slow.
    has_bare_formulas = _look_inside(data)
    formulas = {
        (sheet.title, cell.coordinate): str(getattr(cell.value, "text", cell.value))
        for sheet, _, cells in (_cells(data, values=False) if has_bare_formulas else ())
        for cell in cells
        if cell.data_type == "f"
    }
    tables: dict[str, Table] = {}
    for sheet, line, cells in _cells(data, values=True):
        row = new_row(line, map(_shown, cells))
        # A formula that gives empty text has a type, and one that was never worked out has none.
        empty = (c for c in cells if formulas and c.value is None and c.data_type == "n")
        places = ((sheet.title, getattr(cell, "coordinate", "")) for cell in empty)
        if bare := [formulas[place] for place in places if place in formulas]:
            row = Row(line, [*row.cells, *bare], "deck-bare-formula")
        if sheet.sheet_state != "visible":
            unused.add("deck-hidden-sheet", row, sheet.title)
        elif row.cells:
            tables.setdefault(sheet.title, Table([], sheet.title, sheet.title)).rows.append(row)
    yield from tables.values()


def _look_inside(data: bytes) -> bool:
    """Says whether a formula may have no value. zipfile unpacks no more than a part claims."""
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise DeckError("deck-other-format")
        rest = sum(part.file_size for part in parts if not _HOLDS_CELLS.search(part.filename))
        total = sum(part.file_size for part in parts)
        if len(parts) > _MAX_PARTS or total > MAX_UNPACKED_BYTES or rest > MAX_DECK_BYTES:
            raise DeckError("deck-workbook-too-big")
        # openpyxl reads every shared string, whether a cell uses it or not.
        strings = (archive.read(part) for part in parts if "sharedStrings" in part.filename)
        if sum(text.count(b"si>") for text in strings) > 2 * _MAX_STRINGS:
            raise DeckError("deck-workbook-too-big")
        sheets = (part for part in parts if "worksheets/" in part.filename)
        return any(_BARE_FORMULA.search(archive.read(sheet)) for sheet in sheets)


def _cells(data: bytes, *, values: bool) -> Iterator[tuple[Any, int, Any]]:
    # Importing it takes a while, and most servers never see a workbook.
    from openpyxl import load_workbook

    rows_seen = cells_seen = letters = 0
    book = load_workbook(BytesIO(data), read_only=True, data_only=values, keep_links=False)
    with closing(book):
        sheets: list[Any] = book.worksheets
        for sheet in sheets:
            # The size that a sheet claims is often wrong, and rows would be padded or cut to it.
            sheet.reset_dimensions()
            for line, cells in enumerate(sheet.iter_rows(), 1):
                # One shared string can stand in every cell.
                letters += sum(
                    len(cell.value) for cell in cells if cell.data_type == "s" and cell.value
                )
                rows_seen, cells_seen = rows_seen + 1, cells_seen + len(cells)
                if rows_seen > _MAX_ROWS_SEEN or cells_seen > MAX_CELLS or letters > MAX_DECK_BYTES:
                    raise DeckError("deck-workbook-too-big")
                if cells:
                    yield sheet, line, cells


def _shown(cell: Any) -> str:
    """The cell as its author saw it: `007` and `50%`, not 7 and 0.5."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return INVISIBLE.sub("", value).replace("_x000D_", "")
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return str(value)
    style = cell.number_format or ""
    if style.endswith("%"):
        return f"{value * 100:.12g}%"
    return f"{value:.15g}".zfill(len(style) if set(style) == {"0"} else 0)
