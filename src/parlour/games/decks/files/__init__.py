"""Reads a deck as people write it or programs save it; see docs/reference/decks.md."""

from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.limits import (
    MAX_CARDS,
    MAX_DECK_BYTES,
    MAX_WORD_LENGTH,
    MAX_WORDS_A_CARD,
)
from parlour.games.decks.files.reading import examine_deck, read_deck
from parlour.games.decks.files.report import BadLine, DeckLayout, DeckReport, Repeat
from parlour.games.decks.files.writing import write_deck

__all__ = [
    "MAX_CARDS",
    "MAX_DECK_BYTES",
    "MAX_WORDS_A_CARD",
    "MAX_WORD_LENGTH",
    "BadLine",
    "DeckError",
    "DeckLayout",
    "DeckReport",
    "Repeat",
    "examine_deck",
    "read_deck",
    "write_deck",
]
