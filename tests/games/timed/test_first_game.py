"""The first game, and steps without a timer."""

import pytest

from parlour.games.interface import BotTookOver, TimeUp
from parlour.games.werewolf.casting import composition
from parlour.games.werewolf.casting.suggestions import simple_cast
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.timed import simulation
from parlour.games.werewolf.timed.game import MillersHollow
from parlour.games.werewolf.timed.settings import PRESETS
from tests.support.sitting import Sitting
from tests.support.timed import Dealt

TIMERS = ["reveal_seconds", "beat_seconds", "discussion_seconds", "choice_seconds"]


def first_game():
    return PRESETS["first-game"](MillersHollow().default_settings("en"))


def untimed():
    settings = MillersHollow().default_settings("en")
    settings.options.vote_seconds = None
    for timer in TIMERS:
        setattr(settings, timer, None)
    return settings


def test_its_cast_is_wolves_a_seer_villagers_and_at_most_one_more_role():
    for players in range(composition.FEWEST_PLAYERS, composition.MOST_PLAYERS + 1):
        cast = simple_cast(players)
        assert len(cast) == players
        assert not list(composition.role_problems(cast))
        assert {Role.WEREWOLF, Role.SEER, Role.VILLAGER} <= set(cast)
        assert len(set(cast)) <= 4


@pytest.mark.parametrize("players", range(5, 13))
def test_either_side_can_win_it(players):
    games = simulation.bot_games(first_game(), list(range(players)), 100, seed=1)
    assert 25 <= simulation.summarise(games).wins["villagers"] <= 75


def test_it_has_no_election_and_only_its_first_night_is_untimed():
    s, timed = Sitting(MillersHollow(), first_game(), 9), set()
    while s.view().square.turn < 3:
        view = s.view()
        assert view.step.call != "elect"
        if view.step.kind != "reveal":
            timed.add((view.square.phase, view.square.turn, view.timer.length is not None))
        s.notify(TimeUp())
    assert timed == {("night", 1, False), ("day", 1, True), ("night", 2, True), ("day", 2, True)}


@pytest.mark.parametrize("seed", "abc")
def test_without_timers_a_step_waits_for_people_and_never_for_bots(seed):
    roles = ["hunter", "werewolf", "werewolf", "seer", *["villager"] * 3]
    s = Sitting(Dealt(roles, bots=range(1, len(roles))), untimed(), len(roles), seed)
    while not s.view().square.victory:
        if 0 in s.view().step.asked:
            assert s.view().timer.ends_at is None
        else:
            assert s.game.deadline(s.state) is not None
        s.notify(TimeUp())
    assert s.game.deadline(s.state) is None


def test_an_untimed_step_closes_when_a_bot_takes_the_last_seat_that_it_waits_for():
    s = Sitting(Dealt(["werewolf", *["villager"] * 4], bots=range(1, 5)), untimed(), 5)
    s.notify(BotTookOver(0))
    assert s.view().step.kind != "reveal"
    assert s.game.deadline(s.state) is not None
