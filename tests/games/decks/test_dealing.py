"""Dealing from several decks, which may share cards."""

from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from parlour.games.decks import deck
from parlour.games.decks.cards import WordCard
from parlour.games.decks.pile import Pile
from parlour.games.decks.stack import Stack
from parlour.games.impostor.secrets import draw_secrets
from parlour.games.interface import Context

NUMBERS = st.lists(st.integers(0, 150), min_size=1, max_size=120, unique=True)


def numbered(numbers, hint="hint", categories=0):
    def card(n):
        return WordCard(f"word {n}", [hint], f"group {n % categories}" if categories else "")

    return deck.deck_of(map(card, numbers))


@given(st.lists(NUMBERS, min_size=1, max_size=4), st.lists(st.integers(0, 150), max_size=4))
def test_a_pile_has_each_secret_once_and_those_that_the_room_has_not_seen_first(decks, games):
    stack = Stack(numbered(numbers, str(at)) for at, numbers in enumerate(decks))
    first_in = {f"word {n}": str(at) for at, each in reversed([*enumerate(decks)]) for n in each}
    context, random, seen = Context(0, str), Random(0), set()
    for length in [*games, len(first_in)]:
        pile, fresh = Pile.shuffle(stack, context, random), first_in.keys() - seen
        assert (pile.size, pile.fresh) == (len(first_in), len(fresh))
        cards = [pile.draw(context) for _ in range(min(length, pile.size))]
        secrets = [card.secret for card in cards]
        assert len(set(secrets)) == len(secrets)
        assert set(secrets[: len(fresh)]) <= fresh
        assert all(card.disallowed == [first_in[card.secret]] for card in cards)
        seen = set(secrets) | (set() if pile.is_repeating else seen)
        pile.put_away(context)
        assert context.blobs == {}


def test_each_order_is_as_likely_as_any_other():
    stack, random = Stack([numbered([0, 1]), numbered([1, 2])]), Random(0)
    orders = Counter(tuple(stack.shuffled(random, set())) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_start_decodes_few_cards_however_many_there_are(monkeypatch):
    stack = Stack(numbered(range(n, 30_000, 3), categories=50) for n in range(3))
    decoded, decode, context = [], deck._decode_card, Context(0, str)
    monkeypatch.setattr(deck, "_decode_card", lambda data: decoded.append(data) or decode(data))
    Pile.shuffle(stack, context, Random(0)).draw(context)
    assert len(decoded) == 1
    for secret in draw_secrets(stack, 3, {}, Random(0)):
        assert {f"group {int(word[5:]) % 50}" for word in secret.choices} == {secret.category}
    assert len(decoded) < 400
