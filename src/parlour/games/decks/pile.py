"""A game's shuffled cards. They are dealt a few at a time, and a move stores only a count."""

from array import array
from itertools import chain, islice
from random import Random

from parlour.games.decks.cards import WordCard
from parlour.games.decks.stack import Stack, remember_seen, seen_cards
from parlour.games.interface import Context
from parlour.games.memo import Memo
from parlour.games.structs import Stored

_PLACES = "decks/pile"
_DECK = "pile/"
"""The game holds on to its decks, so that a change to the room's does not touch it."""
_DEALT_AT_ONCE = 50
_STACK = Memo[Stack]()


class Pile(Stored):
    size: int
    fresh: int
    """How many of its cards the room had not seen. They lie on top."""
    drawn: int = 0
    seed: str = ""

    @classmethod
    def shuffle(cls, stack: Stack, context: Context, random: Random) -> "Pile":
        _let_go(context)
        context.blobs |= {f"{_DECK}{at:03}": deck.blob for at, deck in enumerate(stack.decks)}
        context.shelf[_PLACES] = b""
        seen = stack.among(seen_cards(context.shelf))
        return cls(stack.size, stack.size - len(seen), seed=random.randbytes(16).hex())

    @property
    def left(self) -> int:
        return self.size - self.drawn

    @property
    def is_repeating(self) -> bool:
        return self.drawn > self.fresh

    def draw(self, context: Context) -> WordCard:
        stack, places = _stack(context), array("I", context.shelf[_PLACES])
        if self.drawn == len(places):
            random, dealt = Random(f"{self.seed}/{self.drawn}"), set(map(stack.mark, places))
            seen = stack.among(seen_cards(context.shelf))
            fresh = stack.shuffled(random, dealt | seen) if self.drawn < self.fresh else ()
            again = (at for at in stack.shuffled(random, dealt) if stack.mark(at) in seen)
            places.extend(islice(chain(fresh, again), _DEALT_AT_ONCE))
            context.shelf[_PLACES] = places.tobytes()
        self.drawn += 1
        return stack.card(places[self.drawn - 1])

    def put_away(self, context: Context) -> None:
        stack, seen = _stack(context), seen_cards(context.shelf)
        if self.is_repeating:  # Every card has been seen, so all count as new again.
            here = stack.among(seen)
            seen = [mark for mark in seen if mark not in here]
        drawn = array("I", context.shelf[_PLACES])[: self.drawn]
        remember_seen([*seen, *map(stack.mark, drawn)], context.shelf)
        _let_go(context)


def _held(context: Context) -> list[str]:
    return sorted(name for name in context.blobs if name.startswith(_DECK))


def _stack(context: Context) -> Stack:
    def of_held() -> Stack:
        return Stack(context.blobs[name] for name in _held(context))

    return _STACK.get(context.cache, context.blobs.copy(), of_held)


def _let_go(context: Context) -> None:
    context.cache.pop(_STACK, None)
    for name in _held(context):
        del context.blobs[name]
