"""Picks the reader for a file, and sorts what it finds into cards, bad lines and repeats."""

from parlour.games.decks.cards import WordCard, card_key
from parlour.games.decks.files.bari import is_yaml, yaml_entries
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.json_tables import json_tables
from parlour.games.decks.files.limits import MAX_CARDS, MAX_DECK_BYTES
from parlour.games.decks.files.lines import text_table
from parlour.games.decks.files.report import BadLine, DeckLayout, DeckReport, Repeat
from parlour.games.decks.files.table import Reading, read_tables
from parlour.games.decks.files.text import deck_text
from parlour.games.decks.files.workbook import is_workbook, workbook_tables
from parlour.games.decks.files.writing import HEADING_START

_NO_CHOICES = DeckLayout()
_QUOTE_LENGTH = 100


def examine_deck(data: bytes, layout: DeckLayout = _NO_CHOICES) -> DeckReport:
    """Everything about a file at once. A `DeckError` means that none of it can be used."""
    reading = _read(data, layout)
    doubt = reading.doubt.problem if reading.doubt else None
    report = DeckReport([], [], [], doubt, reading.sample, reading.layout)
    first_lines: dict[str, int] = {}
    for entry in reading.entries:
        try:
            card = entry.card()
        except DeckError as error:
            report.bad_lines.append(BadLine(error.line, error.problem, entry.text[:_QUOTE_LENGTH]))
            continue
        if (key := card_key(card.secret)) in first_lines:
            report.repeats.append(Repeat(entry.line, card.secret, first_lines[key]))
        else:
            first_lines[key] = entry.line
            report.cards.append(card)
    return report


def read_deck(data: bytes, layout: DeckLayout = _NO_CHOICES) -> list[WordCard]:
    """The cards in file order, repeats included, or a `DeckError`."""
    reading = _read(data, layout)
    if reading.doubt:
        raise reading.doubt
    return [entry.card() for entry in reading.entries]


def _read(data: bytes, layout: DeckLayout) -> Reading:
    if len(data) > MAX_DECK_BYTES:
        raise DeckError("deck-too-big", most=MAX_DECK_BYTES // 1024)
    if is_workbook(data):
        reading = read_tables(workbook_tables(data), layout)
    else:
        reading = _read_text(deck_text(data), layout)
    if len(reading.entries) > MAX_CARDS:
        raise DeckError("deck-too-many-cards", reading.entries[MAX_CARDS].line, most=MAX_CARDS)
    if not reading.entries:
        raise DeckError("deck-empty")
    return reading


def _read_text(text: str, layout: DeckLayout) -> Reading:
    if (tables := json_tables(text)) is not None:
        return read_tables(tables, layout)
    if not text.startswith(HEADING_START) and is_yaml(text):
        return Reading(yaml_entries(text), None, [], DeckLayout())
    return read_tables([text_table(text.split("\n"))], layout)
