"""The online form of the night."""

import pytest

from parlour.games.werewolf.casting.suggestions import suggested_cast
from parlour.games.werewolf.engine.clues import Rumour
from parlour.games.werewolf.knowledge.timed_view import NEWS_SECONDS
from parlour.games.werewolf.roles.little_girl import GirlPeeked
from parlour.games.werewolf.timed.moves import Answer
from tests.support.table import villagers
from tests.support.timed import sofa

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def test_the_little_girl_glimpses_a_wolf_and_another_and_is_sometimes_seen():
    sightings = set()
    for seed in "abcdefghijkl":
        s = sofa(seed=seed, Wes="werewolf", Liv="little-girl", **FOLK)
        s.play(Liv="Liv")
        (glimpse,), (peek,) = s.clues("Liv", "peek"), s.events(GirlPeeked)
        wolf, other = s.named(glimpse.players)
        assert wolf == "Wes" and other in FOLK
        assert [s.named(c.players) for c in s.clues("Wes", "spy")] == [["Liv"]] * peek.was_seen
        sightings.add(peek.was_seen)
    assert sightings == {True, False}


def test_a_little_girl_who_keeps_her_eyes_shut_risks_nothing():
    s = sofa(Wes="werewolf", Liv="little-girl", **FOLK)
    s.play(Liv=None)
    assert s.clues("Liv", "peek") == s.clues("Wes", "spy") == []


def test_a_wolf_knows_his_lover_before_he_hunts():
    s = sofa(Wes="werewolf", Cal="cupid", Sue="seer", Gus="guard", **FOLK)
    assert [s.asks(name) for name in ("Wes", "Sue", "Gus")] == [[], ["look"], []]
    s.play(Cal=("Ann", "Wes"))
    assert [s.asks(name) for name in ("Wes", "Sue", "Gus")] == [["hunt"], [], ["protect"]]
    assert s.named(s.clues("Ann", "lover")[0].players) == ["Wes"]
    assert s.named(s.clues("Wes", "lover")[0].players) == ["Ann"]
    s.skip_to("discussion")
    s.answer("Ann")
    s.skip_to("beat")
    assert [s.asks(name) for name in ("Wes", "Sue")] == [["hunt"], ["look"]]


def test_siblings_meet_on_the_result_card():
    s = sofa(Wes="werewolf", Sal="two-sisters", Sue="two-sisters", **FOLK)
    s.play()
    assert s.step.kind == "results"
    assert s.named(s.clues("Sue", "siblings")[0].players) == ["Sal", "Sue"]
    assert s.me("Ben").card.clues == []


def test_the_growl_is_heard_at_dawn_and_names_nobody():
    s = sofa(Wes="werewolf", Tam="bear-tamer", **FOLK)
    s.skip_to("results")
    assert s.events(Rumour) == []
    s.play()
    assert s.events(Rumour) == [Rumour(1, "growl")]


def test_a_split_pack_follows_its_majority_and_then_a_lot():
    def victims(seed, **picks):
        s = sofa(seed=seed, Wes="werewolf", Wil="werewolf", Wyn="werewolf", **FOLK)
        s.play(**picks)
        s.play()
        return tuple(s.dead)

    assert {victims(seed, Wes="Ann", Wil="Ben", Wyn="Ben") for seed in "abcd"} == {("Ben",)}
    assert {victims(seed, Wes="Ann", Wil="Ben") for seed in "abcdefgh"} == {("Ann",), ("Ben",)}
    assert victims("a") == ()


def test_only_the_pack_sees_its_marks():
    s = sofa(Wes="werewolf", Wil="werewolf", Sue="seer", **FOLK)
    s.answer("Wes", "Ann")
    s.answer("Sue", "Ben")
    assert [s.named([m.voter, m.candidate]) for m in s.me("Wil").pack_marks] == [["Wes", "Ann"]]
    assert s.me("Sue").pack_marks == s.view().answered == []


def test_an_infected_seer_hunts_and_then_looks():
    s = sofa(Vic="vile-father-of-wolves", Sue="seer", Hal="hunter", **FOLK)
    s.play(Vic="Sue", Sue="Ann")
    s.play(Vic="Sue")
    s.skip_to("beat")
    assert s.asks("Sue") == ["hunt"]
    s.play(Sue="Ben")
    assert s.asks("Sue") == ["look"]
    s.play(Sue="Hal")
    s.skip_to("discussion")
    assert [clue.role for clue in s.clues("Sue", "vision")] == ["villager", "hunter"]
    assert s.dead == ["Ben"]


def test_the_witch_sees_both_victims_and_saves_one():
    s = sofa(Bob="big-bad-wolf", Ida="witch", **FOLK)
    s.play(Bob="Ann")
    s.play(Bob="Ben")
    assert s.named(s.questions("Ida")[0].about) == ["Ann", "Ben"]
    s.play(Ida="Ben")
    s.skip_to("discussion")
    assert s.dead == ["Ann"]


def test_a_witch_who_is_not_shown_the_victim_keeps_her_potion_after_a_wrong_guess():
    s = sofa(witch_sees_victims=False, Wes="werewolf", Ida="witch", **FOLK)
    s.play(Wes="Ann")
    assert s.questions("Ida")[0].about == []
    s.play(Ida="Ben")
    s.skip_to("beat")
    s.play(Wes="Cy")
    s.play(Ida="Cy")
    s.skip_to("discussion")
    assert s.dead == ["Ann"]


def test_the_seer_and_the_fox_see_what_the_thief_and_the_dog_wolf_chose():
    cast = {"Tia": "thief", "Sue": "seer", "Fox": "fox", "Ann": "villager", "Dog": "dog-wolf"}
    s = sofa(thief_has=["hunter", "guard"], **cast, Ben="villager", Wes="werewolf")
    s.play(Tia=1, Dog=1)
    assert s.asks("Tia") == ["protect"]
    s.play(Sue="Tia", Fox="Ann")
    assert s.clues("Sue", "vision")[0].role == "guard"
    assert s.clues("Fox", "scent")[0].side == "werewolves"


def test_a_silent_thief_still_takes_a_wolfs_card_if_he_must():
    s = sofa(thief_has=["werewolf", "werewolf"], Tia="thief", Wes="werewolf", **FOLK)
    s.play()
    assert s.asks("Tia") == ["hunt"]


def test_a_servant_who_becomes_the_dog_wolf_after_a_stolen_angels_vote_chooses_her_own_side():
    cast = {"Tia": "thief", "Dog": "dog-wolf", "Sal": "devoted-servant", "Wes": "werewolf"}
    s = sofa(thief_has=["angel", "guard"], **cast, **FOLK)
    s.play(Tia=0)
    s.skip_to("ballot")
    s.play(Ann="Dog")
    s.play(Sal="Dog")
    assert s.asks("Sal") == ["choose-side"]


def test_a_beat_waits_for_the_decoys_too():
    s = sofa(Wes="werewolf", **FOLK)
    for name in "Wes", "Ann", "Ben", "Cy":
        s.answer(name, "Di")
        s.done(name)
    s.answer("Di", "Wes")
    assert s.step.kind == "beat"
    s.done("Di")
    assert s.step.kind == "results"
    assert s.attempt(0, Answer(s.state.prompt - 1, [1])) == "stale-prompt"


def test_twelve_players_sleep_for_about_a_minute_even_if_every_deadline_runs_out():
    s = sofa(**{f"P{seat}": role for seat, role in enumerate(suggested_cast(12))})
    lengths = []
    for _ in range(2):
        s.skip_to("beat")
        s.answer("P11", "P0")
        nightfall = s.context.now
        s.skip_to("discussion")
        lengths.append((s.context.now - nightfall) / 1000)
    assert lengths[1] - NEWS_SECONDS < 70
    assert lengths[0] < 100  # Cupid's night has a beat more.


@pytest.mark.parametrize(("taken", "second_night"), [(None, []), ("Cal", ["pair", "pair"])])
def test_pairs_is_played_again_only_once_the_servant_has_taken_a_role(taken, second_night):
    s = sofa(Wes="werewolf", Cal="cupid", Sal="devoted-servant", **FOLK)
    s.play(Ann=None)
    s.play(Wes=taken or "Ann")
    s.skip_to("burial")
    s.play(Sal=taken)
    s.skip_to("beat")
    assert (s.asks("Sal"), s.asks("Wes")) == (second_night, [] if taken else ["hunt"])
