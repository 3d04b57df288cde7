"""Parts a table into titles, heading and cards, and joins the tables that are laid out alike."""

from typing import NamedTuple

from parlour.games.decks.files.cells import split_list
from parlour.games.decks.files.contents import is_data, is_list
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.headings import (
    Verdict,
    judge_first_row,
    judge_wording,
    reads_like_a_title,
)
from parlour.games.decks.files.rows import Row, Table


class Section(NamedTuple):
    table: Table
    heading: Row | None
    rows: list[Row]
    doubt: DeckError | None = None
    heading_doubt: DeckError | None = None


def main_section(tables: list[Table], has_heading: bool | None) -> Section:
    # The host's choice is about the main table, so it must not change which one that is.
    main, *others = _groups(tables) or [[]]
    if has_heading is not None:
        chosen = [section.table for section in main] or tables[:1]
        main = [_section(table, has_heading) for table in chosen]
    if not main:
        return Section(Table([]), None, [])
    rows = [row for section in main for row in section.rows]
    doubt = next((section.doubt for section in main if section.doubt), None)
    are_words = all(len(row.filled) < 2 for row in rows)
    if any(are_words or _may_hold_cards(section) for group in others for section in group):
        doubt = DeckError("deck-several-tables")
    heading_doubt = next((section.heading_doubt for section in main if section.heading_doubt), None)
    return main[0]._replace(rows=rows, doubt=doubt, heading_doubt=heading_doubt)


def _groups(tables: list[Table]) -> list[list[Section]]:
    """Those that are laid out alike, the largest group first."""
    alike: dict[object, list[Section]] = {}
    for table in tables:
        if (section := _section(table, None)).rows:
            alike.setdefault(_shape(section), []).append(section)
    return sorted(alike.values(), key=_size, reverse=True)


def _shape(section: Section) -> object:
    if section.heading:
        return tuple(cell.casefold() for cell in section.heading.cells)
    widest = max(section.rows, key=lambda row: len(row.filled))
    return len(widest.filled), len(widest.cells)


def _size(sections: list[Section]) -> tuple[bool, int]:
    cells = sum(len(row.filled) for section in sections for row in section.rows)
    return any(map(_may_hold_cards, sections)), cells


def _may_hold_cards(section: Section) -> bool:
    wordy = [row for row in section.rows if sum(not is_data(cell) for cell in row.filled) > 1]
    if section.table.has_keys:
        wordy = [row for row in wordy if len(row.filled) > 3 or any(map(is_list, row.filled))]
    return len(wordy) > len(section.rows) / 2


def _section(table: Table, has_heading: bool | None) -> Section:
    sound = [row for row in table.rows if not row.fault]
    if not sound:
        return Section(table, None, table.rows)
    start = _end_of_titles(sound) if table.has_heading is None else 0
    titles, first, below = sound[:start], sound[start], sound[start + 1 :]
    known = table.has_heading if has_heading is None else has_heading
    verdict = judge_first_row(first, below) if known is None else Verdict(known)
    unclear = None if verdict.is_sure else first
    if known is None and not verdict.is_heading:
        unclear = _unclear_title(titles, first, below)
    skipped = {id(row) for row in titles}
    rows = [row for row in table.rows if id(row) not in skipped]
    if verdict.is_heading:
        # Sheets that are pasted together repeat their heading.
        rows = [row for row in rows if row.filled != first.filled]
    return Section(
        table,
        first if verdict.is_heading else None,
        rows,
        table.doubt,
        DeckError("deck-unclear-header", unclear.line) if unclear else None,
    )


def _end_of_titles(rows: list[Row]) -> int:
    for index, row in enumerate(rows):
        if len(row.filled) > 1 and not _is_title_in_two_cells(row, rows[index + 1 : index + 4]):
            return index
    # Above a list of words, only a blank line sets a title apart.
    return int(len(rows) > 2 and rows[0].line + 1 < rows[1].line == rows[2].line - 1)


def _is_title_in_two_cells(row: Row, below: list[Row]) -> bool:
    """Such as `Our deck, summer 2026`. Only a heading further down proves that it is no card."""
    if len(row.filled) != 2 or judge_wording(row).is_heading:
        return False
    wider = next((other for other in below if len(other.filled) > 2), None)
    return bool(wider and judge_wording(wider).is_heading)


def _unclear_title(titles: list[Row], first: Row, below: list[Row]) -> Row | None:
    """With no heading below it, a lone word may be a card whose words were forgotten."""
    if titles and (titles[-1].line + 1 == first.line or len(titles) > 3 or len(first.filled) == 1):
        for title in titles:
            if not reads_like_a_title(title.filled[0]):
                return title
    is_narrow = len(first.filled) == 2 and any(len(row.filled) > 2 for row in below[:3])
    if is_narrow and reads_like_a_title(first.filled[0]) and len(split_list(first.filled[1])) == 1:
        return first
    return None
