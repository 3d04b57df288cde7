"""The night with closed eyes: who is called, for how long, and what their phones hold."""

import pytest

from parlour.games.interface import SeatRemoved
from parlour.games.werewolf.timed.moves import Answer, Pick
from tests.support.table import villagers
from tests.support.timed import sofa

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def called(**cast_and_rules):
    return sofa(night="called", **cast_and_rules | FOLK)


def who(s):
    return s.step.called and s.step.called.who


def awake(s):
    return [name for name in s.names if s.me(name).night]


def tonight(s):
    """Who is called, and for how many seconds."""
    calls = []
    while s.step.kind == "beat":
        calls.append((who(s), s.view().timer.length // 1000))
        s.play()
    return calls


def go_to(s, role):
    while who(s) != role:
        s.play()


@pytest.mark.parametrize(
    ("classic", "order"),
    [(False, ["seer", "werewolves", "witch"]), (True, ["werewolves", "seer", "witch"])],
)
def test_roles_are_called_in_the_order_of_their_ruleset(classic, order):
    s = called(classic=classic, Wes="werewolf", Sue="seer", Ida="witch", Hal="hunter")
    assert tonight(s) == [(role, 30 if role == "werewolves" else 15) for role in order]
    assert s.step.kind == "discussion"


def test_calls_grow_with_the_pace_and_are_never_untimed():
    assert tonight(called(beat_seconds=40, Wes="werewolf", Sue="seer"))[0] == ("seer", 30)
    untimed = {"beat_seconds": None, "untimed_first_night": True}
    assert tonight(called(**untimed, Wes="werewolf", Sue="seer"))[0] == ("seer", 15)


def test_five_roles_take_under_two_minutes():
    s = called(Vic="vile-father-of-wolves", Cu="cupid", Pip="pied-piper", Ida="witch")
    assert sum(seconds for _, seconds in tonight(s)) < 120 - 8


def test_only_the_called_have_anything_to_tap_and_there_are_no_bets():
    s = called(Wes="werewolf", Wyn="werewolf", Liv="little-girl", hunch=True)
    assert awake(s) == ["Wes", "Wyn"]
    for name in "Liv", "Ann":
        assert s.attempt(s.at(name), Pick(s.state.prompt, 0, 0)) == "not-your-turn"
    assert s.attempt(0, Answer(s.state.prompt, [3])) == "not-your-turn"
    s.answer("Wes", "Ann")
    assert [(mark.voter, mark.candidate) for mark in s.me("Wyn").pack_marks] == [(0, s.at("Ann"))]
    s.play()
    assert (s.step.kind, s.dead, s.state.bet_scores) == ("discussion", ["Ann"], {})


def test_the_seer_sees_her_result_within_her_call_which_is_no_shorter_for_it():
    s = called(Wes="werewolf", Sue="seer")
    before = s.view(s.at("Ann"))
    s.answer("Sue", "Wes")
    assert (s.clues("Sue", "vision")[0].role, awake(s)) == ("werewolf", ["Sue"])
    assert s.view(s.at("Ann")) == before
    assert s.attempt(s.at("Sue"), Pick(s.state.prompt, 0, s.at("Ann"))) == "not-your-turn"
    s.play()
    assert (who(s), s.me("Sue").missed) == ("werewolves", None)


def test_a_fox_who_finds_nothing_reads_so_and_is_called_all_the_same():
    s = called(Wes="werewolf", Eve="villager", Fay="villager", Fox="fox")
    s.answer("Fox", "Fox")
    assert (s.clues("Fox", "scent")[0].side, awake(s)) == ("villagers", ["Fox"])
    s.skip_to("discussion")
    s.skip_to("beat")
    assert (who(s), awake(s)) == ("fox", [])


@pytest.mark.parametrize(("is_revealed", "first"), [(True, "werewolves"), (False, "seer")])
def test_a_dead_role_is_called_until_it_is_revealed(is_revealed, first):
    s = called(reveal_on_death=is_revealed, Wes="werewolf", Sue="seer")
    s.play()
    s.play(Wes="Sue")
    s.skip_to("beat")
    assert who(s) == first


def test_a_secret_cast_has_every_role_called():
    roles = {role for role, _ in tonight(called(hide_cast=True, Wes="werewolf"))}
    assert {"thief", "seer", "guard", "witch", "two-sisters", "pied-piper"} <= roles


def test_everybody_looks_for_love_whether_or_not_there_is_any():
    for lovers in ("Wes", "Ann"), (None, None):
        s = called(Wes="werewolf", Cu="cupid")
        s.answer("Cu", lovers)
        s.play()
        assert (who(s), awake(s)) == ("all", s.names)
        assert [clue.players for clue in s.clues("Ann", "lover")] == [[0]] * bool(lovers[0])


def test_the_infected_learn_of_it_when_everybody_looks():
    s = called(Vic="vile-father-of-wolves", Ida="witch")
    s.play(Vic="Ann")
    assert (who(s), awake(s)) == ("vile-father-of-wolves", ["Vic"])
    s.play(Vic="Ann")
    assert (who(s), s.me("Ann").card.side) == ("all", "werewolves")


def test_sisters_wake_to_each_others_names():
    s = called(Wes="werewolf", Eve="two-sisters", Fay="two-sisters")
    assert (who(s), awake(s)) == ("two-sisters", ["Eve", "Fay"])
    assert s.named(s.clues("Eve", "siblings")[0].players) == ["Eve", "Fay"]


def test_a_thief_wakes_again_as_the_role_that_he_took():
    s = called(thief_has=["seer", "villager"], Wes="werewolf", Tom="thief")
    assert s.step.is_lettered
    s.play(Tom=0)
    assert (who(s), s.asks("Tom")) == ("seer", ["look"])


def test_a_call_goes_on_when_its_role_leaves_in_secret():
    s = called(reveal_on_death=False, Wes="werewolf", Ida="witch")
    go_to(s, "witch")
    timer = s.view().timer
    s.notify(SeatRemoved(s.at("Ida")))
    assert (who(s), s.view().timer, awake(s)) == ("witch", timer, [])


def test_a_game_that_nobody_plays_stops_at_a_discussion_until_somebody_does():
    s = called(Wes="werewolf")
    while not s.view().timer.paused:
        s.play()
    assert (s.step.kind, s.view().square.turn) == ("discussion", 2)
    s.answer("Ann", ())
    assert s.game.deadline(s.state)
