"""The decks that a room can choose from: the server's, and those uploaded to the room."""

from collections.abc import Iterable, Mapping

from parlour.games.blobs import Blob, Blobs
from parlour.games.decks.cards import WordCard
from parlour.games.decks.deck import deck_of
from parlour.games.decks.stack import Stack
from parlour.games.interface import Refusal

MOST_UPLOADED_DECKS = 10
MAX_DECK_NAME_LENGTH = 40

_OWN = "deck/"


class Decks:
    def __init__(self, word_sets: Mapping[str, Iterable[WordCard]]) -> None:
        self.shared = {name: deck_of(cards) for name, cards in word_sets.items()}

    def on_offer(self, blobs: Blobs) -> Blobs:
        return self.shared | own_decks(blobs)

    def missing(self, names: Iterable[str], blobs: Blobs) -> list[str]:
        known = self.on_offer(blobs)
        return [name for name in names if name not in known]

    def stack(self, names: Iterable[str], blobs: Blobs) -> Stack:
        known = self.on_offer(blobs)
        return Stack(known[name] for name in names if name in known)

    def keep(self, name: str, deck: Blob, blobs: Blobs, *, replaces: bool = False) -> None:
        if not (0 < len(name) <= MAX_DECK_NAME_LENGTH and name.isprintable()):
            raise Refusal("bad-deck-name", most=MAX_DECK_NAME_LENGTH)
        if name in self.shared:
            raise Refusal("deck-name-taken")
        own = own_decks(blobs)
        if not replaces and own.get(name, deck) is not deck:
            raise Refusal("deck-exists", name=name)
        if len(own.keys() | {name}) > MOST_UPLOADED_DECKS:
            raise Refusal("too-many-decks", most=MOST_UPLOADED_DECKS)
        blobs[_OWN + name] = deck

    def drop(self, name: str, blobs: Blobs) -> None:
        blobs.pop(_OWN + name, None)


def own_decks(blobs: Blobs) -> Blobs:
    return {key.removeprefix(_OWN): blobs[key] for key in sorted(blobs) if key.startswith(_OWN)}
