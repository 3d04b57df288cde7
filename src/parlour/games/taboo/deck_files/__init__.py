"""Reads a deck as people write it or spreadsheets save it; see docs/decks.md."""

import re

from parlour.games.taboo.cards import TabooCard
from parlour.games.taboo.deck_files.bari import is_yaml, yaml_entries
from parlour.games.taboo.deck_files.errors import DeckError
from parlour.games.taboo.deck_files.limits import (
    MAX_CARDS,
    MAX_DECK_BYTES,
    MAX_WORD_LENGTH,
    MAX_WORDS_A_CARD,
)
from parlour.games.taboo.deck_files.rows import read_rows
from parlour.games.taboo.deck_files.table import table_entries

__all__ = [
    "MAX_CARDS",
    "MAX_DECK_BYTES",
    "MAX_WORDS_A_CARD",
    "MAX_WORD_LENGTH",
    "DeckError",
    "read_deck",
]

_BINARY = re.compile("[\x00-\x08]")


def read_deck(data: bytes) -> list[TabooCard]:
    """The cards in file order, or a `DeckError`."""
    if len(data) > MAX_DECK_BYTES:
        raise DeckError("deck-too-big", most=MAX_DECK_BYTES // 1024)
    text = _text(data)
    cards: list[TabooCard] = []
    for entry in yaml_entries(text) if is_yaml(text) else table_entries(read_rows(text)):
        if len(cards) == MAX_CARDS:
            raise DeckError("deck-too-many-cards", entry.line, most=MAX_CARDS)
        cards.append(entry.card())
    if not cards:
        raise DeckError("deck-empty")
    return cards


def _text(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise DeckError("deck-not-utf8", line) from None
    text = re.sub("\r\n?", "\n", text)
    if binary := _BINARY.search(text):
        raise DeckError("deck-not-utf8", text.count("\n", 0, binary.start()) + 1)
    return re.sub("[\u00a0\u2007\u202f]", " ", text)
