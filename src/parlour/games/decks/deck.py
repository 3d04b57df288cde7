"""A deck as a blob. Its cards stay encoded until one is drawn."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import accumulate

from msgspec import json

from parlour.games.blobs import Blob, new_blob
from parlour.games.decks.cards import WordCard, card_key

Mark = int
"""Eight bytes that stand for a secret, in any deck and in any case. They are stored."""

_decode_card = json.Decoder(WordCard).decode


def mark_of(secret: str) -> Mark:
    return int.from_bytes(blake2b(card_key(secret).encode(), digest_size=8).digest())


def deck_of(cards: Iterable[WordCard]) -> Blob:
    """Of two cards with one secret, the first counts. Changing the index takes a migration."""
    by_mark: dict[Mark, WordCard] = {}
    for card in cards:
        by_mark.setdefault(mark_of(card.secret), card)
    kept = [*by_mark.values()]
    encoded = [*map(json.encode, kept)]
    by_category = sorted(range(len(kept)), key=lambda place: kept[place].category)
    starts = accumulate((len(card) + 1 for card in encoded), initial=1)
    marks, places = array("Q", [*by_mark, *sorted(by_mark)]), array("I", [*by_category, *starts])
    return new_blob(len(kept), marks.tobytes() + places.tobytes(), b"[%b]" % b",".join(encoded))


def cards_of(deck: Blob) -> list[WordCard]:
    return json.decode(deck.contents, type=list[WordCard])


class Deck:
    """Finds things in the index. A card's place counts from 0, in the order of its file."""

    def __init__(self, blob: Blob) -> None:
        self.blob, self.size = blob, blob.entries
        index, size = memoryview(blob.index), blob.entries
        marks, places = index[: 16 * size].cast("Q"), index[16 * size :].cast("I")
        self.marks, self._sorted_marks = marks[:size], marks[size:]
        self._by_category, self._starts = places[:size], places[size:]

    def card(self, place: int) -> WordCard:
        return _decode_card(self.blob.contents[self._starts[place] : self._starts[place + 1] - 1])

    def has(self, mark: Mark) -> bool:
        at = bisect_left(self._sorted_marks, mark)
        return at < self.size and self._sorted_marks[at] == mark

    def among(self, marks: set[Mark]) -> set[Mark]:
        """Looking one up costs as much as passing ten."""
        is_few = 10 * len(marks) < self.size
        return set(filter(self.has, marks)) if is_few else marks.intersection(self.marks)

    def places_of(self, category: str) -> Sequence[int]:
        def category_at(place: int) -> str:
            return self.card(place).category

        places = self._by_category
        if not category_at(places[0]) <= category <= category_at(places[-1]):
            return ()
        start = bisect_left(places, category, key=category_at)
        return places[start : bisect_right(places, category, start, key=category_at)]
