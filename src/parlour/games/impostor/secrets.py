"""Drawing the secret words of a match, each with the words of its last guess."""

from itertools import islice
from random import Random

from parlour.games.decks.cards import WordCard
from parlour.games.decks.deck import Mark, mark_of
from parlour.games.decks.stack import Stack, remember_seen, seen_cards
from parlour.games.impostor.state import Secret
from parlour.games.interface import Shelf

CHOICES = 8
_MOST_WORN_OUT = 100
"""After finding so many categories with too few words left, the whole deck counts as played."""

Drawn = tuple[WordCard, list[str]]


def draw_secrets(stack: Stack, count: int, shelf: Shelf, random: Random) -> list[Secret]:
    """No word that the room has had is drawn or offered, for as long as there are enough others."""
    seen, drawn, secrets = seen_cards(shelf), set[Mark](), []
    for _ in range(count):
        if not (found := _draw(stack, set(seen), random)):
            forgotten = stack.among(seen) - drawn
            seen = [mark for mark in seen if mark not in forgotten]
            found = _draw(stack, drawn, random)
        card, choices = found or (stack.card(next(stack.shuffled(random, drawn))), [])
        hint = random.choice(card.disallowed) if card.disallowed else None
        secrets.append(Secret(card.secret, card.category, hint, choices))
        seen.append(mark_of(card.secret))
        drawn.add(seen[-1])
    remember_seen(seen, shelf)
    return secrets


def _draw(stack: Stack, avoid: set[Mark], random: Random) -> Drawn | None:
    """A category that never had enough words gives no choices."""

    def some_of(category: str, but: set[Mark]) -> list[int]:
        return [*islice(stack.shuffled(random, but, category), CHOICES)]

    worn_out = set[str]()
    for card in map(stack.card, stack.shuffled(random, avoid)):
        if not card.category:
            return card, []
        if card.category in worn_out:
            continue
        if len(places := some_of(card.category, avoid)) == CHOICES:
            return stack.card(places[0]), sorted(stack.card(at).secret for at in places)
        if len(some_of(card.category, set())) < CHOICES:
            return card, []
        worn_out.add(card.category)
        if len(worn_out) == _MOST_WORN_OUT:
            break
    return None
