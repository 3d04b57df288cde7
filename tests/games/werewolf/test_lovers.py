"""How lovers win, and what their cards say of it."""

import pytest

from tests.support.table import table, villagers


def in_love(*couple, only_together=True, **more):
    t = table(Wes="werewolf", Cal="cupid", **villagers("Ann", "Ben", "Cy"), **more)
    t.state.lovers_win_only_together = only_together
    t.cupid.pairs(*couple)
    t.lovers.meet()
    return t


def notes(t, name):
    return [note.topic for note in t.card(name).notes]


@pytest.mark.parametrize("only_together", [True, False])
def test_the_villager_who_dies_with_her_wolf_does_not_win_with_the_village(only_together):
    t = in_love("Wes", "Ann", only_together=only_together)
    t.pack.eats("Ben")
    t.village.condemns("Wes")
    assert t.winners == ("villagers", ["Cal", *["Ann"] * (not only_together), "Ben", "Cy"])
    assert t.named(t.state.victory.mixed_couple) == ["Wes", "Ann"] * only_together


def test_the_wolf_who_dies_with_his_villager_does_not_win_with_the_pack():
    t = in_love("Wes", "Ann", Wil="werewolf")
    t.pack.eats("Ann")
    t.village.condemns("Ben")
    t.pack.eats("Cy")
    t.village.condemns("Cal")
    assert t.winners == ("werewolves", ["Wil"])


def test_a_mixed_couple_wins_by_outliving_everyone():
    t = in_love("Wes", "Ann")
    t.pack.eats("Ben")
    t.village.condemns("Cy")
    t.pack.eats("Cal")
    assert t.winners == ("lovers", ["Wes", "Ann"])


def test_lovers_on_one_side_win_with_it():
    t = in_love("Ann", "Ben")
    t.pack.eats("Ben")
    t.village.condemns("Wes")
    assert t.winners == ("villagers", ["Cal", "Ann", "Ben", "Cy"])


def test_an_infection_makes_a_couple_mixed():
    t = in_love("Ann", "Ben", Vic="vile-father-of-wolves")
    t.pack.infects("Ben")
    t.village.condemns("Ben")
    t.remove("Wes")
    t.remove("Vic")
    assert t.winners == ("villagers", ["Cal", "Cy"])


def test_a_lover_who_is_left_behind_wins_with_her_side_again():
    t = in_love("Wes", "Ann")
    t.remove("Wes")
    assert (notes(t, "Ann"), t.card("Ann").outdated) == (["lover-left"], [0])
    assert t.winners == ("villagers", ["Cal", "Ann", "Ben", "Cy"])


def test_the_card_says_how_lovers_win_and_not_which_side_the_other_is_on():
    mixed, alike = in_love("Ann", "Di", Di="werewolf"), in_love("Ann", "Di", Di="villager")
    assert mixed.card("Ann") == alike.card("Ann")
    assert (notes(mixed, "Ann"), notes(mixed, "Cal")) == (["lovers-win-only-together"], [])
    assert notes(in_love("Wes", "Ann", only_together=False), "Ann") == ["lovers-win"]


def test_the_card_says_nothing_of_love_before_the_lovers_meet():
    t = table(Wyn="white-werewolf", Cal="cupid", **villagers("Ann", "Ben"))
    before = t.card("Ann"), t.card("Wyn")
    t.cupid.pairs("Ann", "Wyn")
    assert (t.card("Ann"), t.card("Wyn")) == before
    t.lovers.meet()
    assert t.card("Wyn").wins_with == "werewolves"


def test_a_cupid_who_wins_with_the_lovers_is_told_so():
    t = in_love("Wes", "Ann", cupid_wins_with_lovers=True)
    assert [n for n in t.names if "matchmaker-wins" in notes(t, n)] == ["Wes", "Cal", "Ann"]
