"""The decks that a room can choose from: the server's, and those uploaded to the room.

A room may have 200,000 cards, so they stay encoded, one a line, until one is drawn.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import json

from parlour.games.decks.cards import WordCard, card_key
from parlour.games.decks.pile import SPENT, decode_card, spent_keys
from parlour.games.interface import Context, Refusal, Shelf
from parlour.games.memo import Memo

MOST_UPLOADED_DECKS = 10
MAX_DECK_NAME_LENGTH = 40

Deck = dict[str, WordCard]
"""By key, so that secrets that differ only in case are one card."""

_SIZES, _CARDS, _KEYS = "taboo/deck-sizes", "taboo/cards/", "taboo/keys/"


class CardCount(NamedTuple):
    cards: int
    unseen: int


_COUNT = Memo[CardCount]()


def as_deck(cards: Iterable[WordCard]) -> Deck:
    deck: Deck = {}
    for card in cards:
        deck.setdefault(card_key(card.secret), card)
    return deck


class Decks:
    def __init__(self, word_sets: Mapping[str, Iterable[WordCard]]) -> None:
        self.shared = {name: as_deck(cards) for name, cards in word_sets.items()}

    def sizes(self, shelf: Shelf) -> dict[str, int]:
        return {name: len(deck) for name, deck in self.shared.items()} | _uploaded(shelf)

    def own_names(self, shelf: Shelf) -> list[str]:
        return list(_uploaded(shelf))

    def missing(self, names: Iterable[str], shelf: Shelf) -> list[str]:
        known = self.sizes(shelf)
        return [name for name in names if name not in known]

    def count(self, names: Sequence[str], context: Context) -> CardCount:
        """The lobby asks after every command, so the answer is kept until the decks change."""
        shelf = context.shelf

        def work_out() -> CardCount:
            keys = {key for name in names for key in self._keys(name, shelf)}
            return CardCount(len(keys), len(keys - spent_keys(shelf)))

        inputs = [*names, shelf.get(SPENT), *(shelf.get(_KEYS + name) for name in names)]
        return _COUNT.get(context.cache, inputs, work_out)

    def merged(self, names: Iterable[str], shelf: Shelf) -> dict[str, bytes]:
        """Encoded cards by key. Of two with one secret, that of the earlier deck counts."""
        merged: dict[str, bytes] = {}
        for name in names:
            deck = zip(self._keys(name, shelf), self._lines(name, shelf), strict=True)
            merged = dict(deck) | merged
        return merged

    def cards(self, name: str, shelf: Mapping[str, bytes]) -> list[WordCard]:
        if not (lines := self._lines(name, shelf)):
            raise Refusal("no-such-deck")
        return list(map(decode_card, lines))

    def keep(self, name: str, deck: Deck, shelf: Shelf, *, replaces: bool = False) -> None:
        if not (0 < len(name) <= MAX_DECK_NAME_LENGTH and name.isprintable()):
            raise Refusal("bad-deck-name", most=MAX_DECK_NAME_LENGTH)
        if name in self.shared:
            raise Refusal("deck-name-taken")
        if (
            not replaces
            and name in _uploaded(shelf)
            and self.cards(name, shelf) != [*deck.values()]
        ):
            raise Refusal("deck-exists", name=name)
        if len(sizes := _uploaded(shelf) | {name: len(deck)}) > MOST_UPLOADED_DECKS:
            raise Refusal("too-many-decks", most=MOST_UPLOADED_DECKS)
        shelf[_SIZES] = json.encode(sizes)
        shelf[_CARDS + name] = json.Encoder().encode_lines(deck.values())
        shelf[_KEYS + name] = "\n".join(deck).encode()

    def drop(self, name: str, shelf: Shelf) -> None:
        if (sizes := _uploaded(shelf)).pop(name, None):
            shelf[_SIZES], shelf[_CARDS + name], shelf[_KEYS + name] = json.encode(sizes), b"", b""

    def _keys(self, name: str, shelf: Shelf) -> Iterable[str]:
        own = shelf.get(_KEYS + name)
        return own.decode().split("\n") if own else self.shared.get(name, {})

    def _lines(self, name: str, shelf: Mapping[str, bytes]) -> list[bytes]:
        own = shelf.get(_CARDS + name)
        return own.splitlines() if own else [*map(json.encode, self.shared.get(name, {}).values())]


def _uploaded(shelf: Shelf) -> dict[str, int]:
    return json.decode(shelf.get(_SIZES, b"{}"), type=dict[str, int])
