import pytest

from tests.support.table import table, villagers

TWO = villagers("Ann", "Ben")
FOLK = villagers("Ann", "Ben", "Cy", "Di")


def test_a_pending_shot_delays_the_end_and_can_leave_nobody():
    t = table(Wes="werewolf", Hal="hunter", **TWO)
    t.pack.eats("Ann")
    t.village.condemns("Ben")
    t.pack.eats("Hal")
    assert t.winners is None
    t.hunter.shoots("Wes")
    assert t.winners == ("nobody", [])


def test_the_angel_wins_by_the_opening_vote():
    t = table(Wes="werewolf", Gab="angel", **TWO)
    t.village.condemns("Gab")
    assert t.winners == ("angel", ["Gab"])


def test_the_angel_does_not_win_by_the_first_days_vote():
    t = table(Wes="werewolf", Gab="angel", **TWO)
    t.skip_to("vote")
    t.village.condemns("Gab")
    assert t.winners is None


def test_the_lovers_win_across_sides():
    t = table(Wes="werewolf", Cal="cupid", **TWO)
    t.cupid.pairs("Wes", "Ann")
    t.lovers.meet()
    t.pack.eats("Cal")
    t.village.condemns("Ben")
    assert t.winners == ("lovers", ["Wes", "Ann"])


def test_the_pied_piper_wins_once_all_the_living_are_charmed():
    t = table(Wes="werewolf", Pip="pied-piper", **TWO)
    t.pack.eats("Ann")
    t.pied_piper.charms("Wes", "Ben")
    assert t.winners is None
    t.charmed.meet()
    assert t.winners == ("pied-piper", ["Pip"])


def test_the_white_werewolf_wins_as_the_last_survivor():
    t = table(Wes="werewolf", Wyn="white-werewolf", **TWO)
    t.pack.eats("Ann")
    t.white_werewolf.eats("Wes")
    t.village.condemns("Ben")
    assert t.winners == ("white-werewolf", ["Wyn"])


def test_the_wolves_win_with_their_converts_and_not_at_parity():
    t = table(Vic="vile-father-of-wolves", Cy="villager", **TWO)
    t.pack.infects("Cy")
    assert t.winners is None
    t.village.condemns("Ann")
    t.pack.eats("Ben")
    assert t.winners == ("werewolves", ["Vic", "Cy"])


def test_the_villagers_win_with_their_dead_and_the_game_stops():
    t = table(Wes="werewolf", Cy="villager", **TWO)
    t.pack.eats("Ann")
    t.village.condemns("Wes")
    assert t.winners == ("villagers", ["Cy", "Ann", "Ben"])
    assert t.refusal(t.play, None) == "game-over"


def test_dead_wolves_are_never_queued():
    t = table(Wes="werewolf", Gab="angel", **FOLK)
    t.village.condemns("Wes")
    assert (t.now, t.winners[0]) == ("day 1", "villagers")


def test_the_manipulator_wins_before_the_village_does():
    t = table(group=["Wes", "Ann"], Max="prejudiced-manipulator", Wes="werewolf", **FOLK)
    t.pack.eats("Ann")
    t.village.condemns("Wes")
    assert t.winners == ("prejudiced-manipulator", ["Max"])


@pytest.mark.parametrize("is_strict", [True, False])
def test_an_infected_manipulator_is_powerless_by_option(is_strict):
    cast = {"Max": "prejudiced-manipulator", "Vic": "vile-father-of-wolves", **FOLK}
    t = table(manipulator_powerless_as_wolf=is_strict, group=["Ann", "Ben"], **cast)
    t.pack.infects("Max")
    t.village.condemns("Ann")
    t.pack.eats("Ben")
    assert t.winners == (None if is_strict else ("prejudiced-manipulator", ["Max"]))
