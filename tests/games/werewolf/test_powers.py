"""What each role may do, and the options that change it."""

import pytest

from parlour.games.werewolf.engine.terms import MarkName
from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")
either_way = pytest.mark.parametrize("is_on", [True, False])


def nights_with(t, call, nights=4):
    """The nights on which this call is made, in a village where nobody does anything."""
    found = []
    while t.state.turn <= nights:
        found += [t.state.turn] * (t.queue[0] == call)
        t.play(None)
    return found


@either_way
def test_the_big_bad_wolf_mourns_a_dead_wolf_and_stops_hunting_alone(is_on):
    t = table(big_bad_wolf_mourns=is_on, Bob="big-bad-wolf", Wes="werewolf", **FOLK)
    t.pack.eats("Ann")
    t.big_bad_wolf.eats("Ben")
    assert t.deaths == [("Ann", "pack"), ("Ben", "big-bad-wolf")]
    t.village.condemns("Wes")
    assert t.queue == (["hunt"] if is_on else ["hunt", "big-bad-hunt"])


def test_the_big_bad_wolf_mourns_by_default():
    t = table(Bob="big-bad-wolf", Wes="werewolf", **FOLK)
    t.skip_to("vote")
    t.village.condemns("Wes")
    assert t.queue == ["hunt"]


def test_the_big_bad_wolf_needs_prey_of_his_own_and_cannot_infect():
    t = table(Bob="big-bad-wolf", Vic="vile-father-of-wolves", **FOLK)
    t.pack.eats("Ann")
    assert t.refusal(t.big_bad_wolf.eats, "Ann") == "already-eaten"
    assert t.refusal(t.big_bad_wolf.eats, "Vic") == "cannot-eat-wolf"
    assert t.refusal(t.big_bad_wolf.infects, "Ben") == "only-the-pack-infects"


def test_the_white_werewolf_eats_only_other_wolves():
    t = table(Wyn="white-werewolf", Wes="werewolf", **FOLK)
    t.pack.eats("Ann")
    assert t.refusal(t.white_werewolf.eats, "Ben") == "must-eat-wolf"
    assert t.refusal(t.white_werewolf.eats, "Wyn") == "cannot-eat-self"


@pytest.mark.parametrize(("interval", "nights"), [(1, [1, 2, 3, 4]), (2, [1, 3]), (3, [1, 4])])
def test_the_white_werewolf_wakes_at_his_interval(interval, nights):
    t = table(white_werewolf_interval=interval, Wyn="white-werewolf", Wes="werewolf", **FOLK)
    assert nights_with(t, "white-hunt") == nights


@pytest.mark.parametrize(("interval", "nights"), [(0, [1]), (2, [1, 3])])
def test_the_sisters_meet_at_their_interval(interval, nights):
    t = table(
        sisters_interval=interval, Sia="two-sisters", Sue="two-sisters", Wes="werewolf", **FOLK
    )
    assert nights_with(t, "meet-sisters") == nights


def test_the_vile_father_infects_only_once():
    t = table(Vic="vile-father-of-wolves", **FOLK)
    t.pack.infects("Ann")
    t.village.passes()
    assert t.refusal(t.pack.infects, "Ben") == "infection-spent"


@either_way
def test_the_seer_sees_another_players_role_or_only_their_side(is_on):
    t = table(seer_sees_roles=is_on, Sue="seer", Bob="big-bad-wolf", **FOLK)
    assert t.refusal(t.seer.looks_at, "Sue") == "cannot-look-at-self"
    t.seer.looks_at("Bob")
    assert (t.last.role, t.last.side) == (("big-bad-wolf", None) if is_on else (None, "werewolves"))


def test_the_witch_has_each_potion_once():
    t = table(Wes="werewolf", Ida="witch", **FOLK)
    for potion, name in (t.witch.heals, "Ann"), (t.witch.poisons, "Ben"):
        t.pack.eats("Ann")
        potion(name)
        t.village.passes()
    t.pack.eats("Cy")
    assert t.refusal(t.witch.heals, "Cy") == "life-potion-spent"
    assert t.refusal(t.witch.poisons, "Wes") == "death-potion-spent"


@either_way
def test_the_guard_protects_one_player_twice_running_only_by_option(is_on):
    t = table(guard_may_repeat=is_on, Gus="guard", Wes="werewolf", **FOLK)
    t.guard.protects("Ann")
    t.pack.eats("Ann")
    assert t.deaths == []
    t.village.passes()
    assert t.refusal(t.guard.protects, "Ann") == (None if is_on else "cannot-protect-twice")


def test_the_guard_saves_the_little_girl_by_option():
    t = table(guard_covers_little_girl=True, Gus="guard", Liv="little-girl", Wes="werewolf", **FOLK)
    t.guard.protects("Liv")
    t.pack.eats("Liv")
    assert t.deaths == []


@either_way
def test_a_fox_who_finds_no_wolf_loses_his_power(is_on):
    t = table(fox_loses_power_on_miss=is_on, Fay="fox", Wes="werewolf", **FOLK)
    t.fox.sniffs("Ben")
    assert (sorted(t.named(t.last.named)), t.last.side) == (["Ann", "Ben", "Cy"], "villagers")
    assert t.marked("powerless") == ["Fay"] * is_on


def test_a_fox_who_finds_a_wolf_keeps_his_power():
    t = table(Fay="fox", Wes="werewolf", **FOLK)
    t.fox.sniffs("Ann")
    assert (t.last.side, t.marked("powerless")) == ("werewolves", [])


def test_only_a_living_bear_tamer_growls():
    t = table(Wes="werewolf", Bo="bear-tamer", **FOLK)
    t.pack.eats("Ann")
    assert t.marked("growls") == ["Bo"]
    t.village.condemns("Bo")
    t.pack.eats("Ben")
    assert not t["Bo"].has(MarkName.GROWLS)


@either_way
def test_the_bear_growls_at_an_infected_tamer(is_on):
    seating = {"Eve": "villager", "Bo": "bear-tamer", **FOLK, "Vic": "vile-father-of-wolves"}
    t = table(bear_growls_at_tamer=is_on, **seating)
    t.pack.infects("Bo")
    assert t.marked("growls") == ["Bo"] * is_on


def test_the_wild_child_becomes_a_wolf_when_his_model_dies():
    t = table(Kit="wild-child", Wes="werewolf", **FOLK)
    assert t.refusal(t.wild_child.worships, "Kit") == "cannot-worship-self"
    t.wild_child.worships("Ann")
    t.pack.eats("Ann")
    assert t["Kit"].side == "werewolves"


@either_way
def test_a_thief_must_take_a_card_if_all_are_wolves(is_on):
    cards = ["werewolf", "big-bad-wolf"]
    t = table(thief_must_take_wolf=is_on, thief_has=cards, Tia="thief", Wes="werewolf", **FOLK)
    assert t.refusal(t.thief.passes) == ("thief-must-steal" if is_on else None)


def test_the_piper_charms_a_set_number_of_others_and_each_only_once():
    t = table(charms_per_night=1, Pip="pied-piper", Wes="werewolf", **FOLK)
    t.skip_to("charm")
    assert t.refusal(t.pied_piper.charms, "Ann", "Ben") == "wrong-target-count"
    assert t.refusal(t.pied_piper.charms, "Pip") == "cannot-charm-self"
    t.pied_piper.charms("Ann")
    t.skip_to("charm")
    assert t.refusal(t.pied_piper.charms, "Ann") == "already-charmed"


@either_way
def test_an_infected_piper_stops_charming(is_on):
    t = table(piper_powerless_as_wolf=is_on, Pip="pied-piper", Vic="vile-father-of-wolves", **FOLK)
    t.pack.infects("Pip")
    assert t.queue[0] == ("vote" if is_on else "charm")


@pytest.mark.parametrize(("penalty", "condemned"), [(1, "Cy"), (3, "Ben")])
def test_the_ravens_mark_counts_as_votes(penalty, condemned):
    t = table(raven_penalty=penalty, Rae="raven", Wes="werewolf", **FOLK)
    t.raven.marks("Ben")
    t.pack.eats("Ann")
    t.village.votes(Di="Cy", Wes="Cy")
    assert t.deaths == [(condemned, "vote")]


@either_way
def test_the_sheriffs_vote_counts_twice(is_on):
    t = table(sheriff_votes_twice=is_on, has_sheriff=True, Wes="werewolf", **FOLK)
    t.village.elects("Di")
    t.pack.eats("Ann")
    t.village.votes(Di="Cy", Wes="Ben")
    assert t.deaths == [("Cy", "vote")] * is_on


def test_the_judge_asks_for_only_as_many_votes_as_he_has():
    t = table(Jo="stuttering-judge", Wes="werewolf", **FOLK)
    t.judge.picks()
    t.pack.eats("Ann")
    t.village.condemns("Ben", another_vote=True)
    assert t.refusal(t.village.condemns, "Cy", another_vote=True) == "judge-requests-spent"
