"""The scapegoat's ban, and the days that it leaves without a voter."""

import pytest

from parlour.games.werewolf.engine.terms import Phase
from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def ban_everyone_but(t, *spared):
    """Ties the vote at hand, so that the scapegoat dies and bans."""
    t.village.is_split_between("Ben", "Cy")
    t.scapegoat.bans(*(name for name in t.names if t[name].alive and name not in spared))


def test_a_ban_without_targets_is_a_skip():
    t = table(Wes="werewolf", Sam="scapegoat", **FOLK)
    t.pack.eats("Ann")
    t.village.is_split_between("Ben", "Cy")
    t.scapegoat.passes()
    assert (t.now, t.marked("cant-vote")) == ("night 2", [])


@pytest.mark.parametrize("phase", Phase)
def test_an_election_without_voters_is_dropped_for_good(phase):
    election = {"has_sheriff": True, "election_turn": 2, "election_phase": phase}
    t = table(**election, Wes="werewolf", Sam="scapegoat", **FOLK)
    t.pack.eats("Ann")
    ban_everyone_but(t)
    t.pack.eats("Ben")
    assert (t.now, t.queue) == ("night 3", ["hunt"])
    t.pack.eats("Cy")
    assert t.queue == ["vote"]


def test_a_vote_is_dropped_once_its_last_voter_is_shot():
    t = table(Wes="werewolf", Sam="scapegoat", Hal="hunter", **FOLK)
    t.pack.eats("Ann")
    ban_everyone_but(t, "Di")
    t.pack.eats("Hal")
    assert t.queue == ["shoot", "vote"]
    t.hunter.shoots("Di")
    assert t.now == "night 3"


def test_an_eaten_angel_wins_although_the_day_has_no_play():
    t = table(Wes="werewolf", Sam="scapegoat", Gab="angel", **FOLK)
    ban_everyone_but(t)
    t.pack.eats("Gab")
    assert (t.now, t.winners) == ("night 2", ("angel", ["Gab"]))


def test_a_pardoned_idiot_cannot_vote_under_a_ban_that_is_still_to_start():
    cast = {"Wes": "werewolf", "Sam": "scapegoat", "Ivo": "idiot", "Jo": "stuttering-judge"}
    t = table(judge_requests=2, **cast, **FOLK)
    t.judge.picks()
    t.pack.eats("Ann")
    t.village.is_split_between("Ben", "Cy", another_vote=True)
    t.scapegoat.bans("Ivo", "Di")
    t.village.condemns("Ivo", another_vote=True)
    assert t.refusal(t.village.votes, Ivo="Ben") == "cannot-vote"
    assert t.refusal(t.village.votes, Di="Ben") is None


def test_an_election_that_ends_its_day_is_held_once():
    election = {"has_sheriff": True, "election_phase": Phase.DAY}
    t = table(**election, Wes="werewolf", Sam="scapegoat", Gab="angel", **FOLK)
    ban_everyone_but(t)
    t.pack.eats("Ann")
    assert t.queue == ["elect"]
    t.village.elects("Ben")
    assert (t.now, t.queue) == ("night 2", ["hunt"])


def test_the_white_werewolfs_interval_counts_a_play_before_an_empty_day():
    t = table(Wyn="white-werewolf", Sam="scapegoat", Gab="angel", **FOLK)
    ban_everyone_but(t)
    t.pack.eats("Ann")
    t.white_werewolf.passes()
    assert (t.now, t.queue) == ("night 2", ["hunt"])
    t.pack.eats("Ben")
    assert (t.now, t.queue) == ("night 3", ["hunt", "white-hunt"])
