"""What the console counts, calls and shows."""

import pytest

from parlour.games.ballots import Ballot
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.corrections import SetMark, WriteNote
from parlour.games.werewolf.engine.plays import Decision, Target
from parlour.games.werewolf.engine.terms import MarkName
from parlour.games.werewolf.master import commands
from tests.support.mastering import MastersTable
from tests.support.world import WATCHER

VILLAGERS = ["villager"] * 5


def voting():
    t = MastersTable("werewolf", *VILLAGERS)
    t.pick(5)
    t.order(commands.OpenPoll)
    t.move(1, commands.CastBallot(1, 0))
    return t


def test_a_vote_that_changes_during_the_preview_counts():
    t, counted = voting(), Decision(ballots=[Ballot(1, 0)])
    t.order(commands.Propose, counted)
    t.move(1, commands.CastBallot(1, 2))
    with pytest.raises(Refusal, match="votes-changed"):
        t.order(commands.Decide, counted)
    t.order(commands.Decide, Decision(ballots=[Ballot(1, 2)]))


def test_a_phone_shows_the_ballot_that_the_master_has_entered():
    t = voting()
    t.order(commands.EnterBallot, 1, None)
    assert (t.view(1).ballot.candidate, t.console.poll.ballots) == (None, {1: None})


def test_entering_a_ballot_does_not_open_the_vote_on_phones():
    t = MastersTable("werewolf", *VILLAGERS, has_sheriff=True)
    t.order(commands.EnterBallot, 1, 2)
    assert t.view(1).ballot is None
    t.order(commands.OpenPoll)
    assert t.view(1).ballot.candidate == 2


def test_the_votes_stay_when_a_dead_player_leaves_or_the_master_writes_a_note():
    t = voting()
    before, log = t.console, t.log[:]
    t.remove(5)
    assert (t.console, t.log) == (before, log)
    t.amend(WriteNote("Close one"))
    assert (t.console.poll, t.console.question) == (before.poll, before.question)


def test_whoever_left_while_dead_is_asked_about_when_their_death_is_undone():
    t = voting()
    t.remove(5)
    t.undo()
    assert (t.call, t.console.leavers) == ("hunt", [5])


@pytest.mark.parametrize("how", ["removed", "demoted"])
def test_a_tie_without_its_sheriff_goes_to_a_run_off(how):
    t = MastersTable("werewolf", *VILLAGERS, has_sheriff=True)
    t.vote({1: 2})
    t.skip()
    t.vote({2: 1, 3: 1})
    assert t.call == "settle"
    t.take_out(1) if how == "removed" else t.amend(SetMark(1, MarkName.SHERIFF, False))
    assert (t.call, t.console.offer.targets) == ("run-off", [2, 3])


def test_only_a_sheriff_adds_a_hand():
    t = MastersTable("werewolf", *VILLAGERS, has_sheriff=True)
    with pytest.raises(Refusal, match="too-many-votes") as refusal:
        t.vote({1: 5, 2: 2})
    assert refusal.value.details == {"most": 6}
    t.vote({1: 4, 2: 2})
    t.skip()
    t.vote({2: 5, 3: 2})


def test_an_infected_piper_is_still_called():
    t = MastersTable("vile-father-of-wolves", "pied-piper", *VILLAGERS)
    infection = Decision([Target(1, infect=True)])
    t.order(commands.Propose, infection)
    assert t.console.forecast.dummies == ["charm", "meet-charmed"]
    t.order(commands.Decide, infection)
    t.skip()
    assert t.console.dummies_after == ["charm", "meet-charmed"]


@pytest.mark.parametrize(("is_known", "dummies"), [(True, []), (False, ["look", "big-bad-hunt"])])
def test_nobody_calls_a_role_that_all_know_to_be_powerless(is_known, dummies):
    t = MastersTable(
        "big-bad-wolf", "werewolf", "seer", "ancient", *VILLAGERS, reveal_on_death=is_known
    )
    t.take_out(1)
    while t.call != "vote":
        t.skip()
    t.vote({3: 1})
    assert t.console.dummies_before + t.console.dummies_after == dummies


def test_the_preview_names_the_wolf_that_the_knight_wounds():
    t = MastersTable("werewolf", "werewolf", "rusty-sword-knight", *VILLAGERS)
    t.order(commands.Propose, Decision.of(2))
    assert t.console.forecast.outcome.dying == [0]


def test_the_tv_is_told_of_the_hand_out_the_election_and_the_timer():
    t = MastersTable("werewolf", "seer", *VILLAGERS, hands_out=True, has_sheriff=True)

    def shown():
        view = t.view(WATCHER)
        return view.is_handing_out, view.public_call, view.timer and view.timer.ends_at

    assert shown() == (True, None, None)
    t.order(commands.EndHandOut)
    t.order(commands.SetTimer, 90)
    assert shown() == (False, "elect", 90_000)
    t.vote({1: 1})
    assert shown() == (False, None, None)
