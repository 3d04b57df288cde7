"""Finds the cards among the rows of a table."""

import math
from collections.abc import Iterator

from parlour.games.taboo.deck_files.entries import Entry, split_list
from parlour.games.taboo.deck_files.errors import DeckError
from parlour.games.taboo.deck_files.headings import Columns, header_columns, reads_like_a_title
from parlour.games.taboo.deck_files.rows import Row, holds_a_mark


def table_entries(rows: list[Row]) -> Iterator[Entry]:
    if not rows:
        return
    start = _end_of_titles(rows)
    titles, (first, *others) = rows[:start], rows[start:]
    if columns := header_columns(first):
        # Sheets that are pasted together repeat their header.
        cards = [row for row in others if row.filled != first.filled]
    else:
        cards = [first, *others]
        _check_titles(titles, first)
        columns = _unnamed_columns(cards)
    for row in cards:
        yield _entry(row, columns)


def _end_of_titles(rows: list[Row]) -> int:
    for index, row in enumerate(rows):
        if len(row.filled) > 1 and not _is_title_in_two_cells(row, rows[index + 1 : index + 4]):
            return index
    raise DeckError("deck-no-words", rows[0].line)


def _is_title_in_two_cells(row: Row, below: list[Row]) -> bool:
    """Such as `Our deck, summer 2026`. Only a header further down proves that it is no card."""
    if len(row.filled) != 2 or header_columns(row):
        return False
    wider = next((other for other in below if len(other.filled) > 2), None)
    if wider and header_columns(wider):
        return True
    if wider and reads_like_a_title(row.filled[0]) and len(split_list(row.filled[1])) == 1:
        raise DeckError("deck-unclear-header", row.line)
    return False


def _check_titles(titles: list[Row], first_card: Row) -> None:
    """With no header below it, a lone word may be a card whose words were forgotten."""
    if titles and titles[-1].line + 1 == first_card.line:
        for title in titles:
            if not reads_like_a_title(title.filled[0]):
                raise DeckError("deck-unclear-header", title.line)


def _unnamed_columns(cards: list[Row]) -> Columns:
    secret = min(row.cells.index(row.filled[0]) for row in cards)
    firsts = [row.filled[0] for row in cards]
    if len(cards) > 2 and all(cell == str(at) for at, cell in enumerate(firsts, 1)):
        raise DeckError("deck-numbered-rows", cards[0].line)
    # Typed lines that went through a spreadsheet have `kite: wind` in their first cell.
    if len(marked := [row for row in cards if holds_a_mark(row.filled[0])]) > len(cards) / 2:
        raise DeckError("deck-mixed-separators", marked[0].line)
    return Columns(secret)


def _entry(row: Row, columns: Columns) -> Entry:
    cells = {at: cell for at, cell in enumerate(row.cells) if cell and at not in columns.ignored}
    secret = cells.pop(columns.secret, "")
    words = [cells[at] for at in sorted(cells, key=lambda at: columns.numbers.get(at, math.inf))]
    if len(words) == 1:
        words = split_list(words[0])
    if secret and not any(word.strip() for word in words):
        raise DeckError("deck-no-words", row.line)
    return Entry(row.line, secret, words)
