"""Reads a deck as people write it or programs save it; see docs/reference/decks.md."""

from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.limits import MAX_CARDS, MAX_DECK_BYTES
from parlour.games.decks.files.reading import examine_deck, read_deck, sound_cards
from parlour.games.decks.files.report import DeckLayout, DeckReport
from parlour.games.decks.files.writing import write_deck

__all__ = [
    "MAX_CARDS",
    "MAX_DECK_BYTES",
    "DeckError",
    "DeckLayout",
    "DeckReport",
    "examine_deck",
    "read_deck",
    "sound_cards",
    "write_deck",
]
