"""The decks that a room can choose from: the server's, and those uploaded to the room."""

from collections.abc import Iterable, Mapping

import msgspec

from parlour.games.interface import Refusal
from parlour.games.taboo.cards import TabooCard, card_key
from parlour.games.taboo.pile import Shelf

MOST_UPLOADED_DECKS = 10
MAX_DECK_NAME_LENGTH = 40

Deck = dict[str, TabooCard]
"""By key, so that secrets that differ only in case are one card."""

_UPLOADED = "taboo/decks"


def as_deck(cards: Iterable[TabooCard]) -> Deck:
    deck: Deck = {}
    for card in cards:
        deck.setdefault(card_key(card.secret), card)
    return deck


class Library:
    def __init__(self, word_sets: Mapping[str, Iterable[TabooCard]]) -> None:
        self.shared = {name: as_deck(cards) for name, cards in word_sets.items()}

    def decks(self, shelf: Shelf) -> dict[str, Deck]:
        return self.shared | _uploaded(shelf)

    def merged(self, names: Iterable[str], shelf: Shelf) -> Deck:
        decks, merged = self.decks(shelf), Deck()
        for name in names:
            merged = decks.get(name, {}) | merged
        return merged

    def keep(self, name: str, deck: Deck, shelf: Shelf) -> None:
        """An upload replaces an earlier one of the same name."""
        if not (0 < len(name) <= MAX_DECK_NAME_LENGTH and name.isprintable()):
            raise Refusal("bad-deck-name", most=MAX_DECK_NAME_LENGTH)
        if name in self.shared:
            raise Refusal("deck-name-taken")
        uploaded = _uploaded(shelf) | {name: deck}
        if len(uploaded) > MOST_UPLOADED_DECKS:
            raise Refusal("too-many-decks", most=MOST_UPLOADED_DECKS)
        shelf[_UPLOADED] = msgspec.json.encode(uploaded)


def _uploaded(shelf: Shelf) -> dict[str, Deck]:
    return msgspec.json.decode(shelf.get(_UPLOADED, b"{}"), type=dict[str, Deck])
