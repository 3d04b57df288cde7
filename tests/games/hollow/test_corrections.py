"""The sixteen rulings in which Parlour departs from Werewolves Assistant API v0.11."""

import pytest

from parlour.games.werewolf.terms import MarkName, Phase
from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def ban_everyone_but(t, *spared):
    """Ties the vote at hand, so that the scapegoat dies and bans."""
    t.village.is_split_between("Ben", "Cy")
    t.scapegoat.bans(*(name for name in t.names if t[name].alive and name not in spared))


def test_r1_a_ban_without_targets_is_a_skip():
    t = table(Wes="werewolf", Sam="scapegoat", **FOLK)
    t.pack.eats("Ann")
    t.village.is_split_between("Ben", "Cy")
    t.scapegoat.passes()
    assert (t.now, t.marked("cant-vote")) == ("night 2", [])


def test_r2_a_skipped_bite_may_end_a_night_on_which_the_ancient_is_attacked():
    t = table(Wyn="white-werewolf", Abe="ancient", **FOLK)
    t.pack.eats("Abe")
    t.white_werewolf.passes()
    assert (t.now, t.deaths, t.state.memory.ancient_lives_lost) == ("day 1", [], 1)


def test_r3_the_vote_follows_a_shot_that_sets_off_the_revenge():
    t = table(Wes="werewolf", Hal="hunter", Abe="ancient", **FOLK)
    t.pack.eats("Hal")
    t.hunter.shoots("Abe")
    assert (t.marked("powerless"), t.queue) == (list(FOLK), ["vote"])


def test_r4_a_play_caused_by_the_disease_is_made_that_day():
    t = table(has_sheriff=True, Kay="rusty-sword-knight", Wes="werewolf", Wil="werewolf", **FOLK)
    t.village.elects("Wes")
    t.pack.eats("Kay")
    t.village.condemns("Ann")
    assert t.deaths == [("Ann", "vote"), ("Wes", "rusty-sword-knight")]
    assert t.now == "day 1"
    t.sheriff.appoints("Ben")
    assert (t.now, t.marked("sheriff")) == ("night 2", ["Ben"])


def test_r5_no_lovers_are_called_if_cupid_dies_first():
    t = table(Wes="werewolf", Cal="cupid", Gab="angel", **FOLK)
    t.village.condemns("Cal")
    assert t.queue == ["hunt"]


def test_r6_powerless_brothers_do_not_meet():
    brothers = dict.fromkeys(["Tom", "Tim", "Ted"], "three-brothers")
    t = table(brothers_interval=1, **brothers, Wes="werewolf", Abe="ancient", **FOLK)
    t.three_brothers.meet()
    t.pack.eats("Tom")
    t.village.condemns("Abe")
    assert t.queue == ["hunt"]


def test_r7_a_protected_wild_child_is_safe_although_his_model_dies_first():
    t = table(**FOLK, Kit="wild-child", Gus="guard", Ida="witch", Wes="werewolf")
    t.wild_child.worships("Ann")
    t.guard.protects("Kit")
    t.pack.eats("Kit")
    t.witch.poisons("Ann")
    assert (t.deaths, t["Kit"].side) == ([("Ann", "witch")], "werewolves")


@pytest.mark.parametrize("phase", Phase)
def test_r8_an_election_without_voters_is_dropped_for_good(phase):
    election = {"has_sheriff": True, "election_turn": 2, "election_phase": phase}
    t = table(**election, Wes="werewolf", Sam="scapegoat", **FOLK)
    t.pack.eats("Ann")
    ban_everyone_but(t)
    t.pack.eats("Ben")
    assert (t.now, t.queue) == ("night 3", ["hunt"])
    t.pack.eats("Cy")
    assert t.queue == ["vote"]


def test_r8_a_vote_is_dropped_once_its_last_voter_is_shot():
    t = table(Wes="werewolf", Sam="scapegoat", Hal="hunter", **FOLK)
    t.pack.eats("Ann")
    ban_everyone_but(t, "Di")
    t.pack.eats("Hal")
    assert t.queue == ["shoot", "vote"]
    t.hunter.shoots("Di")
    assert t.now == "night 3"


def test_r9_an_eaten_angel_wins_although_the_day_has_no_play():
    t = table(Wes="werewolf", Sam="scapegoat", Gab="angel", **FOLK)
    ban_everyone_but(t)
    t.pack.eats("Gab")
    assert (t.now, t.winners) == ("night 2", ("angel", ["Gab"]))


def test_r10_a_powerless_vile_father_cannot_infect():
    cards = ["vile-father-of-wolves", "seer"]
    t = table(thief_has=cards, Tia="thief", Wes="werewolf", Abe="ancient", **FOLK)
    t.thief.takes("vile-father-of-wolves")
    t.pack.eats("Ann")
    t.village.condemns("Abe")
    assert t.refusal(t.pack.infects, "Ben") == "no-vile-father"


def test_r11_a_pardoned_idiot_cannot_vote_under_a_ban_that_is_still_to_start():
    cast = {"Wes": "werewolf", "Sam": "scapegoat", "Ivo": "idiot", "Jo": "stuttering-judge"}
    t = table(judge_requests=2, **cast, **FOLK)
    t.judge.picks()
    t.pack.eats("Ann")
    t.village.is_split_between("Ben", "Cy", another_vote=True)
    t.scapegoat.bans("Ivo", "Di")
    t.village.condemns("Ivo", another_vote=True)
    assert t.refusal(t.village.votes, Ivo="Ben") == "cannot-vote"
    assert t.refusal(t.village.votes, Di="Ben") is None


def test_r12_only_a_living_bear_tamer_growls():
    t = table(Wes="werewolf", Bo="bear-tamer", **FOLK)
    t.pack.eats("Ann")
    assert t.marked("growls") == ["Bo"]
    t.village.condemns("Bo")
    t.pack.eats("Ben")
    assert not t["Bo"].has(MarkName.GROWLS)


def test_r13_with_hidden_deaths_only_the_pardon_reveals():
    t = table(reveal_on_death=False, Wes="werewolf", Ivo="idiot", **FOLK)
    t.pack.eats("Ann")
    t.village.condemns("Ivo")
    assert (t["Ann"].revealed, t["Ivo"].revealed) == (False, True)


def test_r14_an_election_that_ends_its_day_is_held_once():
    election = {"has_sheriff": True, "election_phase": Phase.DAY}
    t = table(**election, Wes="werewolf", Sam="scapegoat", Gab="angel", **FOLK)
    ban_everyone_but(t)
    t.pack.eats("Ann")
    assert t.queue == ["elect"]
    t.village.elects("Ben")
    assert (t.now, t.queue) == ("night 2", ["hunt"])


def test_r15_dead_wolves_are_never_queued():
    t = table(Wes="werewolf", Gab="angel", **FOLK)
    t.village.condemns("Wes")
    assert (t.now, t.winners[0]) == ("day 1", "villagers")


def test_r16_the_white_werewolfs_interval_counts_a_play_before_an_empty_day():
    t = table(Wyn="white-werewolf", Sam="scapegoat", Gab="angel", **FOLK)
    ban_everyone_but(t)
    t.pack.eats("Ann")
    t.white_werewolf.passes()
    assert (t.now, t.queue) == ("night 2", ["hunt"])
    t.pack.eats("Ben")
    assert (t.now, t.queue) == ("night 3", ["hunt", "white-hunt"])
