"""Proposes how to read a file's tables, wherever the host has not said so, and names any doubt."""

import re
from collections import Counter, defaultdict
from statistics import median
from typing import NamedTuple

from parlour.games.decks.files.cells import is_list, words_in
from parlour.games.decks.files.columns import ROWS_COMPARED, Columns, Label, propose
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.grid import Doubt, Row, Table
from parlour.games.decks.files.headings import Section, labels_of, section_of
from parlour.games.decks.files.limits import MAX_WORDS_A_CARD
from parlour.games.decks.files.report import DeckLayout

HYPHEN = re.compile("(?<=.)[-/](?=.)")
_LEVEL = re.compile("(?i)easy|medium|hard|leicht|mittel|schwer|facile|moyen|difficile")
_NO_CARDS = re.compile("(?i)instruction|read ?me|rules|anleitung|regeln|règles")
_MANY_WORDS, _TOO_MANY_WORDS = 8, 10
"""For a card. The list may be a category's secrets."""
_MOST_CATEGORIES = 100


class Proposal(NamedTuple):
    sections: list[Section]
    """Those that are laid out alike, and make the deck."""
    other_tables: list[Table]
    layout: DeckLayout
    doubt: Doubt | None


def propose_layout(tables: list[Table], chosen: DeckLayout) -> Proposal:
    main, others, tables_doubt = _main_tables(tables)
    is_by_columns = chosen.by_category == "columns"
    sections = [section_of(table, is_by_columns or chosen.has_heading) for table in main]
    heading = sections[0].heading
    rows = [row for section in sections for row in section.rows if not row.fault]
    if not rows:
        return Proposal(sections, others, DeckLayout(1, [], bool(heading), by_category="no"), None)
    labels = labels_of(heading) if heading else {}
    secret, words, category, columns_doubt = _columns(rows, labels, chosen)
    cells = [[cell for at in words if (cell := row.cell(at))] for row in rows[:ROWS_COMPARED]]
    size = median(len(words_in(each[0])) if len(each) == 1 else len(each) for each in cells)
    size *= {"forbidden", "numbered"}.isdisjoint(map(labels.get, words))
    is_said = main[0].is_by_category or (labels.get(secret) == "category" and bool(words))
    is_said |= size > 1 and all(_LEVEL.fullmatch(row.cell(secret)) for row in rows[:5])
    is_by_rows = is_said or size > MAX_WORDS_A_CARD

    is_cut_as_chosen = chosen.splits_lines is not None or chosen.by_category
    doubts = [table.doubt for table in main if not is_cut_as_chosen]
    doubts += [tables_doubt, *(section.doubt for section in sections)]
    has_long_lists = size >= _MANY_WORDS and len(rows) <= _MOST_CATEGORIES
    doubts += [columns_doubt] * (not has_long_lists)
    if len({row.cell(secret) for row in rows}) < 0.7 * len({row.text for row in rows[:50]}):
        doubts.append(Doubt("deck-unclear-columns", rows[0].line, is_by_rows))
    if has_long_lists and not (is_by_rows or chosen.by_category):
        doubts.append(Doubt("deck-unclear-categories", rows[0].line, size >= _TOO_MANY_WORDS))
    if is_by_columns or None not in (chosen.secret, chosen.forbidden):
        doubts = []
    is_by_rows |= has_long_lists and any(doubts)
    lone = [each[0] for each in cells if len(each) == 1 and not is_list(each[0])]
    has_hyphens = len(words) == 1 and sum(map(bool, map(HYPHEN.search, lone))) > len(cells) / 2
    if has_hyphens and chosen.splits_hyphens is None:
        doubts.append(Doubt("deck-unclear-hyphens", rows[0].line, len(rows) > 1))
    layout = DeckLayout(
        secret + 1,
        [at + 1 for at in words],
        bool(heading),
        chosen.splits_hyphens is not False if has_hyphens else None,
        0 if category is None else category + 1,
        main[0].splits_lines,
        chosen.by_category or ("rows" if is_by_rows else "no"),
    )
    doubt = min(filter(None, doubts), key=lambda it: it.has_a_guess, default=None)
    return Proposal(sections, others, layout, doubt)


def _main_tables(tables: list[Table]) -> tuple[list[Table], list[Table], Doubt | None]:
    """The largest group of those that are laid out alike. The host's choices do not change it."""
    alike, sizes = defaultdict[object, list[Table]](list), Counter[object]()
    for table in tables:
        _, _, heading, rows, _ = section_of(table, None)
        width = max((len(row.cells) for row in rows), default=0)
        shape: object = heading.text.casefold() if heading and width > 1 else min(width, 3)
        shape = None if _NO_CARDS.match(table.name) else shape
        alike[shape].append(table)
        sizes[shape] += len(rows) * (shape is not None)
    (largest, size), *rivals = sizes.most_common()
    main, rival = alike.pop(largest), rivals[0][1] if rivals else 0
    doubt = Doubt("deck-several-tables", 1, size > 2 * rival) if rival > 1 else None
    return main, [table for group in alike.values() for table in group], doubt


def _columns(rows: list[Row], labels: dict[int, Label], chosen: DeckLayout) -> Columns:
    width = max(max(labels, default=0) + 1, *(len(row.cells) for row in rows))
    picked = [*filter(None, [chosen.secret, chosen.category]), *(chosen.forbidden or ())]
    if len(set(picked).intersection(range(1, width + 1))) < len(picked):
        raise DeckError("deck-no-such-column", rows[0].line)
    secret, words, category, doubt = propose(rows, labels, chosen.secret and chosen.secret - 1)
    if chosen.category is not None:
        category = chosen.category - 1 if chosen.category else None
    if chosen.forbidden is None:
        return Columns(
            secret, [at for at in words if at not in (secret, category)], category, doubt
        )
    words = [column - 1 for column in chosen.forbidden]
    doubt = Doubt("deck-unclear-columns", rows[0].line, False) if secret in words else None
    return Columns(secret, words, None if category in words else category, doubt)
