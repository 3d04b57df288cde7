"""The chosen decks as one. Dealing from it costs the same whatever their size."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, compress, count
from operator import not_
from random import Random

from parlour.games.blobs import Blob
from parlour.games.decks.cards import WordCard
from parlour.games.decks.deck import Deck, Mark
from parlour.games.interface import Shelf

MOST_REMEMBERED = 20_000
SEEN = "decks/seen"
_MOST_SIZES = 10_000
_sizes: dict[frozenset[bytes], int] = {}
"""By the decks' digests, since counting means going through all their cards."""


def seen_cards(shelf: Shelf) -> list[Mark]:
    """Those that the room has played, oldest first."""
    return array("Q", shelf.get(SEEN, b"")).tolist()


def remember_seen(marks: Sequence[Mark], shelf: Shelf) -> None:
    shelf[SEEN] = array("Q", marks[-MOST_REMEMBERED:]).tobytes()


class Stack:
    """Places count on from deck to deck. Of two cards with one secret, the earlier one counts."""

    def __init__(self, decks: Iterable[Blob]) -> None:
        self.decks = [*map(Deck, dict.fromkeys(decks))]
        self._firsts = [0, *accumulate(deck.size for deck in self.decks)]

    @property
    def size(self) -> int:
        if len(self.decks) < 2:
            return self._firsts[-1]
        if (key := frozenset(deck.blob.digest for deck in self.decks)) not in _sizes:
            if len(_sizes) >= _MOST_SIZES:
                _sizes.clear()
            _sizes[key] = len(set[Mark]().union(*(deck.marks for deck in self.decks)))
        return _sizes[key]

    def among(self, marks: Iterable[Mark]) -> set[Mark]:
        wanted = set(marks)
        return set[Mark]().union(*(deck.among(wanted) for deck in self.decks))

    def card(self, place: int) -> WordCard:
        at = bisect_right(self._firsts, place) - 1
        return self.decks[at].card(place - self._firsts[at])

    def mark(self, place: int) -> Mark:
        at = bisect_right(self._firsts, place) - 1
        return self.decks[at].marks[place - self._firsts[at]]

    def shuffled(
        self, random: Random, avoid: set[Mark], category: str | None = None
    ) -> Iterator[int]:
        """The places of all other cards, or of those in one category. It shuffles as it goes."""
        parts = [self._candidates(deck, avoid, category) for deck in self.decks]
        firsts = [0, *accumulate(map(len, parts))]
        for number in _shuffled_numbers(firsts[-1], random):
            at = bisect_right(firsts, number) - 1
            place = parts[at][number - firsts[at]]
            mark = self.decks[at].marks[place]
            if mark not in avoid and not any(deck.has(mark) for deck in self.decks[:at]):
                yield self._firsts[at] + place

    def _candidates(self, deck: Deck, avoid: set[Mark], category: str | None) -> Sequence[int]:
        if category is not None:
            return deck.places_of(category)
        if 2 * len(avoid) < self.size:
            return range(deck.size)
        # Most draws would miss.
        return [*compress(count(), map(not_, map(avoid.__contains__, deck.marks)))]


def _shuffled_numbers(total: int, random: Random) -> Iterator[int]:
    """Fisher and Yates's shuffle, which here notes only the numbers that it has moved."""
    moved: dict[int, int] = {}
    for first in range(total):
        picked = random.randrange(first, total)
        yield moved.get(picked, picked)
        moved[picked] = moved.pop(first, first)
