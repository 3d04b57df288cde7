"""From a file to tables, from tables to a layout, and from there to cards and what is left out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from parlour.games.decks.cards import WordCard, card_key
from parlour.games.decks.files import trees
from parlour.games.decks.files.cells import is_list, shown, words_in
from parlour.games.decks.files.columns import most
from parlour.games.decks.files.entries import card_of
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.grid import Row, Table, Unused
from parlour.games.decks.files.headings import Section
from parlour.games.decks.files.layout import HYPHEN, propose_layout
from parlour.games.decks.files.limits import MAX_CARDS, MAX_COLUMNS, MAX_DECK_BYTES, MAX_ROWS
from parlour.games.decks.files.lines import cut_lines, text_table
from parlour.games.decks.files.report import DeckLayout, DeckReport, LeftOut, Repeat
from parlour.games.decks.files.text import deck_text
from parlour.games.decks.files.tree_tables import bari_table, json_tables
from parlour.games.decks.files.workbook import workbook_tables

_NO_CHOICES = DeckLayout()
_OTHER_FORMATS = b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0"
_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil(le)?|hoja|foglio) ?\d*", re.IGNORECASE)
_SAMPLE_ROWS, _SAMPLE_CELL_LENGTH = 5, 200

Entry = tuple[Row, str, list[str], str]
"""A card as it was written: its cells, secret, forbidden words and category."""


def examine_deck(data: bytes, chosen: DeckLayout = _NO_CHOICES) -> DeckReport:
    """Everything about a file at once. A `DeckError` means that none of it can be used."""
    unused = Unused()
    sections, others, layout, doubt = propose_layout(_tables(data, chosen, unused), chosen)
    first = sections[0]
    top = [*filter(None, [first.heading]), *first.rows[:_SAMPLE_ROWS]][:_SAMPLE_ROWS]
    width = min(MAX_COLUMNS, max(len(row.cells) for row in top + first.rows))
    sample = [[shown(row.cell(at))[:_SAMPLE_CELL_LENGTH] for at in range(width)] for row in top]
    problem = doubt and DeckError(doubt.code, doubt.line).problem
    if doubt and not doubt.has_a_guess:
        return DeckReport([], [], [], [], problem, sample, chosen)
    for table in others:
        for row in table.rows[table.is_keyed :]:
            unused.add("deck-other-table", row, table.sheet)
    report = DeckReport([], [], [], unused, problem, sample, layout)
    _add_cards(sections, report, unused)
    if not (report.cards or report.bad_lines or doubt):
        raise DeckError("deck-empty")
    report.unused = sorted(unused, key=lambda each: (each.sheet, each.line))
    return report


def read_deck(data: bytes, layout: DeckLayout = _NO_CHOICES) -> list[WordCard]:
    """The cards, or a `DeckError` for a doubt or the first bad line."""
    return sound_cards(examine_deck(data, layout))


def sound_cards(report: DeckReport) -> list[WordCard]:
    if problem := report.doubt or next((bad.problem for bad in report.bad_lines), None):
        raise DeckError.of(problem)
    return report.cards


def _tables(data: bytes, chosen: DeckLayout, unused: Unused) -> list[Table]:
    if len(data) > MAX_DECK_BYTES:
        raise DeckError("deck-too-big", most=MAX_DECK_BYTES // 1024)
    if data.startswith(_OTHER_FORMATS):
        raise DeckError("deck-other-format")
    if data.startswith(b"PK\x03\x04"):
        tables = [_cut(table, chosen) for table in workbook_tables(data, unused)]
    elif tree := trees.parse_json(text := deck_text(data, unused)):
        tables = [_cut(table, chosen) for table in json_tables(tree, unused)]
    elif trees.is_yaml(text) and not text.startswith("secret,"):
        tables = [bari_table(trees.parse_yaml(text), unused)]
    else:
        tables = [text_table(text, chosen.splits_lines, unused)]
    rows = [row for table in tables for row in table.rows]
    if len(rows) > MAX_ROWS:
        raise DeckError("deck-too-many-cards", rows[MAX_CARDS].line, most=MAX_CARDS)
    if not rows:
        raise DeckError("deck-empty")
    return [table for table in tables if table.rows]


def _cut(table: Table, chosen: DeckLayout) -> Table:
    """One column of a sheet, or a list in JSON, may hold typed lines."""
    if table.is_keyed or any(len(row.filled) > 1 or row.fault for row in table.rows):
        return table
    texts = [row.text.replace("\n", " ") for row in table.rows]
    if not most(texts, is_list):
        return table
    cut = cut_lines(dict(enumerate(texts)), chosen.splits_lines)
    rows = [row._replace(line=table.rows[row.line].line) for row in cut.rows]
    doubt = cut.doubt and cut.doubt._replace(line=table.rows[cut.doubt.line].line)
    return replace(table, rows=rows, doubt=doubt, splits_lines=cut.splits_lines, has_heading=None)


def _add_cards(sections: list[Section], report: DeckReport, unused: Unused) -> None:
    first_lines: dict[str, int] = {}
    for section in sections:
        sheet, name = section.table.sheet, section.table.name
        is_a_category = len(sections) > 1 and not _UNNAMED_SHEET.fullmatch(name)
        for row, secret, words, category in _entries(section, report.layout, unused):
            if len(report.cards) + len(report.bad_lines) + len(report.repeats) == MAX_CARDS:
                raise DeckError("deck-too-many-cards", row.line, most=MAX_CARDS)
            try:
                if row.fault:
                    raise DeckError(row.fault, row.line)
                card = card_of(row.line, secret, words, category or name * is_a_category)
            except DeckError as error:
                report.bad_lines.append(LeftOut(sheet, row.line, error.problem, row.text))
                continue
            if first_line := first_lines.get(key := card_key(card.secret)):
                report.repeats.append(Repeat(row.line, card.secret, first_line, sheet, row.text))
            else:
                first_lines[key] = row.line
                report.cards.append(card)


def _entries(section: Section, layout: DeckLayout, unused: Unused) -> Iterator[Entry]:
    table, titles, heading, rows, _ = section
    for title in titles:
        unused.add("deck-title", title, table.sheet)
    secret_at, words_at = (layout.secret or 1) - 1, [at - 1 for at in layout.forbidden or ()]
    category_at = layout.category - 1 if layout.category and layout.by_category == "no" else None
    used = {secret_at, category_at, *words_at}
    needs_words = any(row.cell(at) for row in rows for at in words_at)
    for row in [heading, *rows] if heading and not table.is_keyed else rows:
        if row.fault:
            yield row, "", [], ""
        elif heading and row.cells == heading.cells and not table.is_keyed:
            unused.add("deck-heading", row, table.sheet)  # Pasted sheets repeat it.
        elif heading and layout.by_category == "columns":
            for at, cell in enumerate(row.cells):
                yield from _listed(row, [cell], heading.cell(at))
        else:
            if rest := [cell for at, cell in enumerate(row.cells) if cell and at not in used]:
                unused.add("deck-unused-column", Row(row.line, rest), table.sheet)
            secret, words = shown(row.cell(secret_at)), _words(row, words_at, layout)
            category = "" if category_at is None else shown(row.cell(category_at))
            if words and layout.by_category == "rows" and any(map(str.strip, words)):
                yield from _listed(row, words, secret)
            elif secret and needs_words and (words is None or layout.by_category == "rows"):
                yield row._replace(fault="deck-no-words"), "", [], ""
            elif secret or words or category:
                yield row, secret, words or [], category


def _words(row: Row, columns: list[int], layout: DeckLayout) -> list[str] | None:
    cells = [cell for at in columns if (cell := row.cell(at))]
    if len(cells) != 1:
        return [*map(shown, cells)] or None
    return (
        HYPHEN.split(cells[0])
        if layout.splits_hyphens and not is_list(cells[0])
        else words_in(cells[0])
    )


def _listed(row: Row, secrets: list[str], category: str) -> Iterator[Entry]:
    for secret in filter(str.strip, secrets):
        yield Row(row.line, [category, secret]), shown(secret), [], category
