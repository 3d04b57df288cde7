"""Reads the visible sheets of an .xlsx workbook as tables."""

import re
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.limits import MAX_DECK_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES
from parlour.games.decks.files.lines import column_table
from parlour.games.decks.files.rows import Row, Table, new_row

_MAX_PARTS = 1000
_MAX_SHEETS = 100
_MAX_CELLS = 50 * MAX_ROWS
_HOLDS_CELLS = re.compile(r"worksheets/|sharedStrings|media/", re.IGNORECASE)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_tables(data: bytes) -> list[Table]:
    try:
        _check_sizes(data)
        sheets = list(_sheets(data))
    except DeckError:
        raise
    except Exception:
        # A damaged part can raise anything, from zipfile, zlib, the XML parser or openpyxl.
        raise DeckError("deck-bad-workbook") from None
    return [
        column_table(rows) if all(len(row.filled) == 1 for row in rows) else Table(rows)
        for rows in sheets
        if rows
    ]


def _check_sizes(data: bytes) -> None:
    """zipfile never unpacks more than a part claims to hold."""
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
    rest = sum(part.file_size for part in parts if not _HOLDS_CELLS.search(part.filename))
    total = sum(part.file_size for part in parts)
    if len(parts) > _MAX_PARTS or total > MAX_UNPACKED_BYTES or rest > MAX_DECK_BYTES:
        raise DeckError("deck-workbook-too-big")


def _sheets(data: bytes) -> Iterator[list[Row]]:
    # Importing it takes a while, and most servers never see a workbook.
    from openpyxl import load_workbook

    rows_read = cells_read = 0
    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        sheets: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(sheets) > _MAX_SHEETS:
            raise DeckError("deck-workbook-too-big")
        for sheet in sheets:
            # The size that a sheet claims is often wrong, and rows would be padded or cut to it.
            sheet.reset_dimensions()
            rows = []
            for line, cells in enumerate(sheet.iter_rows(), 1):
                rows_read, cells_read = rows_read + 1, cells_read + len(cells)
                if rows_read > 2 * MAX_ROWS or cells_read > _MAX_CELLS:
                    raise DeckError("deck-workbook-too-big")
                if (row := new_row(line, map(_shown, cells))).filled or row.fault:
                    rows.append(row)
            yield rows


def _shown(cell: Any) -> str:
    """The cell as its author saw it: `007` and `50%`, not 7 and 0.5."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        # One shared string can stand in every cell. No list of words is longer than this.
        return value[:2000].replace("_x000D_", "")
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return str(value)
    style = cell.number_format or ""
    if style.endswith("%"):
        return f"{value * 100:.12g}%"
    return f"{value:.15g}".zfill(len(style) if set(style) == {"0"} else 0)
