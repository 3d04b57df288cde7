"""How long a called night is, and that the narrator has words for all of it."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest
from msgspec import UNSET

from parlour.api.assistant.random_deal import Wishes, random_cast
from parlour.games.interface import Context, Entrant, TimeUp
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.casting.composition import HANDS
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.timed import start
from parlour.games.werewolf.timed.game import MillersHollow
from parlour.games.werewolf.timed.settings import TimedSettings

WORDS = Path(__file__).parents[3] / "web/src/games/werewolf/tv/messages/en/index.ts"


def first_night(players, *, hide_cast=False, **rules):
    """What the lobby says, who is called, and how many seconds pass."""
    options = Options(has_sheriff=False, hide_cast=hide_cast)
    settings = TimedSettings(night="called", confirm_roles=False, options=options, **rules)
    seats, context, calls = list(range(1, players + 1)), Context(0, lambda: "seed"), []
    said = MillersHollow().preview(settings, [*map(Entrant, seats)], context).night_seconds
    game = start.deal("millers-hollow", settings, seats, [], context)
    while game.step.called:
        calls.append(game.step.called.who)
        context.now = game.timer.ends_at
        MillersHollow().notify(game, TimeUp(is_deadline=True), context)
    return said, calls, context.now / 1000


def test_five_roles_take_under_two_minutes_and_the_lobby_says_how_long():
    short_nights = 0
    for seed in range(400):
        roles = random_cast(6 + seed % 12, Wishes(forbidden=HANDS), Random(seed))
        said, calls, seconds = first_night(len(roles), casting="custom", cast=Counter(roles))
        if calls:  # An angel opens the game with a vote.
            assert said.first == seconds
            is_short = len(set(calls) - {"all"}) <= 5
            assert seconds < 120 or not is_short, calls
            short_nights += is_short
    assert short_nights > 100


def test_the_longest_five_roles_do_too():
    cast = dict.fromkeys(["vile-father-of-wolves", "cupid", "pied-piper", "witch"], 1)
    cast = {setup.Role(role): count for role, count in cast.items()}
    assert first_night(9, casting="custom", cast=cast)[2] == 118


@pytest.mark.parametrize("beat_seconds", [10, 15])
def test_no_pace_is_too_quick_for_the_narrator(beat_seconds):
    _, calls, seconds = first_night(5, casting="simple", beat_seconds=beat_seconds)
    assert seconds == 7 + 11 * (len(calls) + 1)


def test_a_cast_that_is_still_to_be_drawn_has_no_length():
    assert first_night(8, casting="random")[0] is UNSET


def test_a_hidden_cast_has_a_length_and_the_narrator_has_words_for_every_call():
    said, calls, seconds = first_night(8, hide_cast=True, casting="simple")
    assert said.first == seconds
    words = WORDS.read_text(encoding="utf-8")
    assert [who for who in calls if f'"{who}": ' not in words and who != "all"] == []
