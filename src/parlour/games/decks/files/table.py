"""Finds the cards among the rows of a table, by the host's choices or else by its structure."""

import re
from typing import NamedTuple

from parlour.games.decks.files.cells import cell_words, is_bracketed
from parlour.games.decks.files.columns import Columns, named_columns, unnamed_columns
from parlour.games.decks.files.contents import cells_by_column, is_list, most
from parlour.games.decks.files.entries import Entry, is_blank
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.headings import column_names
from parlour.games.decks.files.report import DeckLayout
from parlour.games.decks.files.rows import Row, Table
from parlour.games.decks.files.sections import Section, main_section
from parlour.games.decks.files.word_lists import may_be_several_words

_SAMPLE_ROWS = 5
_SAMPLE_CELL_LENGTH = 200


class Reading(NamedTuple):
    entries: list[Entry]
    doubt: DeckError | None
    sample: list[list[str]]
    layout: DeckLayout


def read_tables(tables: list[Table], chosen: DeckLayout) -> Reading:
    section = main_section(tables, chosen.has_heading)
    sound = [row for row in section.rows if not row.fault]
    if not sound:
        return Reading([_entry(row, Columns(0, [])) for row in section.rows], None, [], chosen)
    shown = [section.heading, *sound] if section.heading else sound
    width = max(len(row.cells) for row in shown)
    columns = _columns(section, sound, chosen, width)
    lone = _lone_cells(sound, columns, has_heading=bool(section.heading))
    has_hyphens = most(lone, lambda cell: "-" in cell[1:-1]) and (
        len(lone) > 1 or lone[0].count("-") > 1
    )
    splits_hyphens = chosen.splits_hyphens is not False if has_hyphens else None

    doubt = section.heading_doubt or columns.doubt
    if chosen.secret is None or chosen.forbidden is None:
        doubt = section.doubt or doubt
        if not has_hyphens and len(lone) > 2 and most(lone, _seems_a_list):
            doubt = doubt or DeckError("deck-mixed-separators", sound[0].line)
    if has_hyphens and chosen.splits_hyphens is None:
        doubt = doubt or DeckError("deck-unclear-hyphens", sound[0].line)

    needs_words = any(row.cell(at) for row in sound for at in columns.forbidden)
    entries = [_entry(row, columns, needs_words, bool(splits_hyphens)) for row in section.rows]
    sample = [
        [row.cell(at)[:_SAMPLE_CELL_LENGTH] for at in range(width)] for row in shown[:_SAMPLE_ROWS]
    ]
    forbidden = [at + 1 for at in columns.forbidden]
    layout = DeckLayout(columns.secret + 1, forbidden, bool(section.heading), splits_hyphens)
    return Reading(entries, doubt, sample, layout)


def _columns(section: Section, rows: list[Row], chosen: DeckLayout, width: int) -> Columns:
    picked = [*([] if chosen.secret is None else [chosen.secret]), *(chosen.forbidden or ())]
    seen = set()
    for column in picked:
        if column in seen or not 1 <= column <= width:
            doubt = DeckError("deck-no-such-column", rows[0].line, column=column)
            return _columns(section, rows, DeckLayout(), width)._replace(doubt=doubt)
        seen.add(column)
    secret = None if chosen.secret is None else chosen.secret - 1
    forbidden = [column - 1 for column in chosen.forbidden or ()]
    if secret is not None and chosen.forbidden is not None:
        return Columns(secret, forbidden)
    cells = cells_by_column(rows)
    if section.heading and (names := column_names(section.heading)).headed:
        found = named_columns(names, cells, section.heading.line, secret, section.table.has_keys)
    else:
        found = unnamed_columns(cells, rows[0].line, secret)
    if chosen.forbidden is None:
        return found
    if found.secret in forbidden:
        return found._replace(doubt=DeckError("deck-unclear-columns", rows[0].line))
    return found._replace(forbidden=forbidden)


def _lone_cells(rows: list[Row], columns: Columns, has_heading: bool) -> list[str]:
    """Each card's only word, in a deck where most have just one. It may hide several."""
    if has_heading and len(columns.forbidden) > 1:
        return []
    words = (_word_cells(row, columns) for row in rows)
    lone = [cells[0] for cells in words if len(cells) == 1 and not is_list(cells[0])]
    return lone if len(lone) > len(rows) / 2 else []


def _seems_a_list(cell: str) -> bool:
    return may_be_several_words(cell) or bool(re.search("[，、،]| .* ", cell))


def _word_cells(row: Row, columns: Columns) -> list[str]:
    return [cell for at in columns.forbidden if (cell := row.cell(at))]


def _entry(
    row: Row, columns: Columns, needs_words: bool = False, splits_hyphens: bool = False
) -> Entry:
    secret, words, fault = row.cell(columns.secret), _word_cells(row, columns), row.fault
    is_a_list = len(words) == 1 and is_bracketed(words[0])
    if len(words) == 1:
        words = cell_words(words[0])
    if splits_hyphens and len(words) == 1 and not is_a_list:
        words = words[0].split("-")
    if needs_words and secret and not is_a_list and all(map(is_blank, words)):
        fault = DeckError("deck-no-words", row.line)
    return Entry(row.line, secret, words, row.text, fault)
