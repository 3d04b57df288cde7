import re
from collections import Counter

import pytest

from parlour.games.decks.cards import card_key
from parlour.server.decks import word_sets

DECKS = word_sets(None)
ENGLISH = ("kids", "everyday", "expert")
LITTLE_WORDS = {"a", "an", "and", "in", "of", "on", "s", "the", "to"}


def parts(text):
    return set(re.findall(r"\w+", text.casefold())) - LITTLE_WORDS


def repeats(word, secret):
    """`snow` repeats `snowman`, and `dreamer` repeats `dream`; `ear` does not repeat `heart`."""
    pairs = (sorted((a, b), key=len) for a in parts(word) for b in parts(secret))
    return any(
        short == long or (len(short) > 3 and (long.startswith(short) or long.endswith(short)))
        for short, long in pairs
    )


@pytest.mark.parametrize("name", ENGLISH)
def test_an_english_deck_lasts_an_evening(name):
    assert len(DECKS[name]) >= 300


@pytest.mark.parametrize("name", ["deutsch", "francais"])
def test_a_deck_in_another_language_has_450_different_secrets(name):
    assert len({card_key(card.secret) for card in DECKS[name]}) >= 450


def test_no_secret_is_on_two_english_cards():
    counts = Counter(card_key(card.secret) for name in ENGLISH for card in DECKS[name])
    assert [secret for secret, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("name", DECKS)
def test_every_card_has_five_distinct_words(name):
    for card in DECKS[name]:
        assert len(card.disallowed) == len(set(map(str.casefold, card.disallowed))) == 5, card


@pytest.mark.parametrize("name", DECKS)
def test_no_word_repeats_part_of_its_secret(name):
    pairs = ((word, card.secret) for card in DECKS[name] for word in card.disallowed)
    assert [pair for pair in pairs if repeats(*pair)] == []


@pytest.mark.parametrize("name", DECKS)
def test_every_card_has_a_category_of_at_least_twelve(name):
    sizes = Counter(card.category for card in DECKS[name])
    assert "" not in sizes
    assert min(sizes.values()) >= 12
