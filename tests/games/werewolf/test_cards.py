"""A player's card says how things stand now."""

import pytest

from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def notes(t, name):
    return {note.topic: note.left for note in t.card(name).notes}


def topics(t, name):
    """Those of the clues that are still true."""
    card = t.card(name)
    return [clue.topic for place, clue in enumerate(card.clues) if place not in card.outdated]


def spare_cards(t, name):
    return [role for note in t.card(name).notes for role in note.roles]


def test_a_villagers_card_has_nothing_to_add():
    t = table(Wes="werewolf", Ida="witch", **FOLK)
    assert (notes(t, "Ann"), topics(t, "Ann"), t.card("Ann").wins_with) == ({}, [], None)


def test_the_witch_sees_which_potions_are_left():
    t = table(Wes="werewolf", Ida="witch", **FOLK)
    assert notes(t, "Ida") == {"life-potion": 1, "death-potion": 1}
    t.pack.eats("Ann")
    t.witch.heals("Ann")
    assert notes(t, "Ida") == {"life-potion": 0, "death-potion": 1}
    t.skip_to("brew")
    t.witch.poisons("Ben")
    assert notes(t, "Ida") == {"life-potion": 0, "death-potion": 0}


def test_a_lost_power_is_no_longer_offered():
    t = table(Wes="werewolf", Ida="witch", Old="ancient", **FOLK)
    t.skip_to("vote")
    t.village.condemns("Old")
    assert (notes(t, "Ida"), topics(t, "Ida")) == ({}, ["powerless"])


def test_the_judge_sees_how_often_he_can_give_his_sign():
    t = table(Wes="werewolf", Jo="stuttering-judge", judge_requests=2, **FOLK)
    t.skip_to("vote")
    assert notes(t, "Jo") == {"sign": 2}
    t.village.condemns("Ann", another_vote=True)
    t.village.condemns("Ben", another_vote=True)
    assert notes(t, "Jo") == {"sign": 0}


def test_the_wolves_see_when_their_own_powers_are_gone():
    t = table(Vic="vile-father-of-wolves", Big="big-bad-wolf", **FOLK)
    assert (notes(t, "Vic"), notes(t, "Big")) == ({"infection": 1}, {})
    t.pack.infects("Ann")
    t.skip_to("vote")
    t.village.condemns("Ann")
    assert (notes(t, "Vic"), notes(t, "Big")) == ({"infection": 0}, {"mourning": 0})


def test_the_idiot_is_told_that_his_pardon_is_used():
    t = table(Wes="werewolf", Ike="idiot", **FOLK)
    t.skip_to("vote")
    assert notes(t, "Ike") == {}
    t.village.condemns("Ike")
    assert "pardoned" in notes(t, "Ike")


@pytest.mark.parametrize("is_hidden", [False, True])
def test_the_thief_sees_his_cards_until_he_has_chosen(is_hidden):
    cast = {"Wes": "werewolf", "Tom": "thief", **FOLK}
    t = table(thief_has=["seer", "guard"], has_sheriff=True, hide_cast=is_hidden, **cast)
    assert spare_cards(t, "Tom") == ([] if is_hidden else ["seer", "guard"])
    t.village.elects("Ann")
    assert (spare_cards(t, "Tom"), spare_cards(t, "Ann")) == (["seer", "guard"], [])
    t.thief.passes()
    assert notes(t, "Tom") == {}


def test_a_borrowed_role_leaves_the_actors_card_at_nightfall():
    t = table(actor_has=["fox", "guard"], Wes="werewolf", Act="actor", **FOLK)
    assert spare_cards(t, "Act") == ["fox", "guard"]
    t.actor.takes("fox")
    t.fox.sniffs("Ben")
    assert (list(notes(t, "Act")), topics(t, "Act")) == (
        ["acting"],
        ["new-role", "scent", "powerless"],
    )
    t.skip_to("act")
    assert (spare_cards(t, "Act"), topics(t, "Act")) == (["guard"], ["scent"])


def test_a_wolf_whose_role_the_servant_took_is_told_why_and_has_no_pack():
    t = table(Wes="werewolf", Wil="werewolf", Sal="devoted-servant", **FOLK)
    t.skip_to("vote")
    t.village.condemns("Wes")
    assert (notes(t, "Wes"), topics(t, "Wes")) == ({}, ["pack"])
    t.servant.replaces("Wes")
    assert (list(notes(t, "Wes")), topics(t, "Wes")) == (["role-taken"], [])


def test_a_charm_leaves_the_card_of_a_servant_who_takes_a_role():
    t = table(Wes="werewolf", Pip="pied-piper", Sal="devoted-servant", **FOLK)
    t.pack.eats("Ann")
    t.pied_piper.charms("Sal", "Ben")
    t.charmed.meet()
    before = t.card("Ben")
    assert topics(t, "Sal") == ["charmed"]
    t.servant.replaces("Ann")
    assert (topics(t, "Sal"), t.card("Ben")) == ([], before)


@pytest.mark.parametrize("is_revealed", [True, False])
def test_a_charm_ends_with_the_piper_only_if_his_card_is_shown(is_revealed):
    t = table(Wes="werewolf", Pip="pied-piper", reveal_on_death=is_revealed, **FOLK)
    t.skip_to("charm")
    t.pied_piper.charms("Ann", "Ben")
    t.charmed.meet()
    assert t.card("Pip").wins_with is None
    t.village.condemns("Pip")
    assert topics(t, "Ann") == ([] if is_revealed else ["charmed"])
    assert t.card("Pip").wins_with == "villagers"


def test_a_model_who_leaves_the_game_leaves_the_card():
    t = table(Wes="werewolf", Kid="wild-child", **FOLK)
    t.wild_child.worships("Ann")
    assert (notes(t, "Kid"), topics(t, "Kid")) == ({}, ["model"])
    t.remove("Ann")
    assert (list(notes(t, "Kid")), topics(t, "Kid")) == (["model-left"], [])


def test_an_infected_dog_wolf_no_longer_sides_with_the_village():
    t = table(Vic="vile-father-of-wolves", Dog="dog-wolf", **FOLK)
    t.dog_wolf.joins("villagers")
    t.pack.infects("Dog")
    assert (topics(t, "Dog"), t.card("Dog").wins_with) == (["pack", "turned"], "werewolves")


def test_an_angel_who_is_still_there_on_the_second_night_helps_the_village():
    t = table(Wes="werewolf", Gab="angel", **FOLK)
    assert t.card("Gab").wins_with is None
    t.skip_to("vote")
    t.village.condemns("Ann")
    assert t.card("Gab").wins_with == "villagers"


def test_the_white_werewolf_wins_with_the_pack_if_another_wolf_outlives_the_village():
    t = table(Wes="werewolf", Wyn="white-werewolf", **villagers("Ann", "Ben"))
    t.pack.eats("Ann")
    t.white_werewolf.passes()
    assert t.card("Wyn").wins_with is None
    t.village.condemns("Ben")
    assert t.winners == ("werewolves", ["Wes", "Wyn"])


def test_a_dead_white_werewolf_can_win_only_with_the_pack():
    t = table(Wes="werewolf", Wyn="white-werewolf", **FOLK)
    t.skip_to("vote")
    t.village.condemns("Wyn")
    assert t.card("Wyn").wins_with == "werewolves"
