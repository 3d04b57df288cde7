"""A game's shuffled cards. They are stored once, so that a move stores only a place in them."""

from collections.abc import Mapping
from random import Random

import msgspec

from parlour.games.decks.cards import WordCard, card_key
from parlour.games.interface import Shelf
from parlour.games.structs import Stored

_PILE, SPENT = "taboo/pile", "taboo/spent"
decode_card = msgspec.json.Decoder(WordCard).decode


def spent_keys(shelf: Shelf) -> set[str]:
    return msgspec.json.decode(shelf.get(SPENT, b"[]"), type=set[str])


def spend(keys: set[str], shelf: Shelf) -> None:
    """They become all that the room has seen."""
    shelf[SPENT] = msgspec.json.encode(sorted(keys))


class Pile(Stored):
    size: int
    fresh: int
    """How many of its cards the room had not seen. They lie on top."""
    drawn: int = 0
    bookmark: int = 0

    @classmethod
    def shuffle(cls, cards: Mapping[str, bytes], shelf: Shelf, random: Random) -> "Pile":
        spent, keys = spent_keys(shelf), list(cards)
        random.shuffle(keys)
        keys.sort(key=spent.__contains__)
        shelf[_PILE] = b"\n".join([*(cards[key] for key in keys), b""])
        return cls(len(cards), len(cards.keys() - spent))

    @property
    def left(self) -> int:
        return self.size - self.drawn

    @property
    def is_repeating(self) -> bool:
        return self.drawn > self.fresh

    def draw(self, shelf: Shelf) -> WordCard:
        lines, start = shelf[_PILE], self.bookmark
        self.bookmark = lines.index(b"\n", start) + 1
        self.drawn += 1
        return decode_card(lines[start : self.bookmark])

    def remember_spent(self, shelf: Shelf) -> None:
        spent = spent_keys(shelf)
        if self.is_repeating:
            spent -= _keys_in(shelf[_PILE])  # Every card has been seen, so all count as new again.
        spend(spent | _keys_in(shelf[_PILE][: self.bookmark]), shelf)


def _keys_in(lines: bytes) -> set[str]:
    return {card_key(decode_card(line).secret) for line in lines.splitlines()}
