"""Families with one phone, classes with a teacher, couples, and house rules."""

import pytest

from parlour.games.interface import SeatAdded, SeatRemoved
from parlour.games.taboo.commands import (
    Buzz,
    ChangeTeam,
    ClearBuzzes,
    Complete,
    Correct,
    Discard,
    EndReview,
    Kickoff,
    PauseGame,
    ResumeGame,
    TakeOver,
)
from parlour.games.taboo.events import JoinedTeam
from tests.support.taboo import TabooTable

HOST = 0


def classroom(**settings):
    """The pupils 1 and 2 have no phone. The odd ones are in the first team."""
    return TabooTable(5, phoneless=(1, 2), host_plays=False, **settings)


def sees_the_card(t, seats):
    return {seat for seat in seats if (me := t.view(seat).me) and me.card}


def test_a_player_without_a_phone_gives_on_a_team_mates():
    t = classroom()
    mate, [rival] = t.guesser, [seat for seat in t.rivals if seat > 2]
    assert (t.giver in (1, 2), t.view().lenders, t.deadline) == (True, [mate, HOST], None)
    assert t.attempt(rival, Kickoff(1)) == "not-the-giver"
    t.do(mate, Kickoff(1))
    assert sees_the_card(t, [HOST, 3, 4]) == {mate, rival}
    assert t.attempt(mate, Buzz(1, 1)) == "cannot-buzz"
    assert t.attempt(HOST, Complete(1, 1)) == "not-the-giver"
    t.do(mate, Complete(1, 1))
    t.drop(mate)
    assert t.view().pause.is_automatic


def test_on_the_hosts_phone_the_team_mates_phones_show_no_card():
    t = classroom()
    t.do(HOST, Kickoff(1))
    assert sees_the_card(t, [HOST, t.guesser]) == {HOST}
    t.notify(SeatRemoved(HOST))
    assert t.stage == "review"


@pytest.mark.parametrize(("players", "just_teams", "turns"), [(5, False, 12), (1, True, 4)])
def test_a_whole_game_on_one_phone(players, just_teams, turns):
    rules = {"one_phone": True, "just_teams": just_teams, "turns_each": 2}
    t, first = TabooTable(players, phoneless=range(1, players), **rules), None
    for turn in range(1, turns + 1):
        first = first or t.team
        t.do(HOST, Kickoff(turn))
        if turn == 1:
            t.do(HOST, Complete(turn, 1))
        t.run_out_of_time()
        t.do(HOST, EndReview(turn))
    assert t.view().winners == [first]
    assert len(t.game.parts(t.state)) == (0 if just_teams else players)


@pytest.mark.parametrize("is_page_closed", [False, True])
def test_those_who_joined_on_their_own_play_on_the_one_phone_too(is_page_closed):
    t, givers = TabooTable(one_phone=True), []
    if is_page_closed:
        t.drop(1, 2, 3)
    for turn in range(1, 5):
        givers.append(t.giver)
        assert t.deadline is None
        assert {t.attempt(seat, Kickoff(turn)) for seat in (1, 2, 3)} == {"not-the-giver"}
        t.do(HOST, Kickoff(turn))
        assert sees_the_card(t, [HOST, *t.state.roster(t.team).seats]) == {HOST}
        t.run_out_of_time()
        t.do(HOST, EndReview(turn))
    assert (sorted(givers), t.stage) == ([0, 1, 2, 3], "over")


@pytest.mark.parametrize("pauses_for_giver", [True, False])
def test_the_host_takes_over_a_turn_whose_lent_phone_has_closed(pauses_for_giver):
    t = classroom(pauses_for_giver=pauses_for_giver)
    mate, [rival] = t.guesser, [seat for seat in t.rivals if seat > 2]
    t.do(mate, Kickoff(1))
    assert t.attempt(HOST, TakeOver(1)) == "stale-prompt"
    t.wait(20)
    t.drop(mate)
    assert t.attempt(rival, TakeOver(1)) == "stale-prompt"
    t.do(HOST, TakeOver(1))
    assert (t.view().pause, t.deadline) == (None, t.context.now + 40_000)
    t.connect(mate)
    assert sees_the_card(t, [HOST, mate]) == {HOST}
    t.do(HOST, Complete(1, 1))


def test_a_guesser_cannot_take_the_card_from_a_giver_who_has_a_phone():
    t = TabooTable(5, host_plays=False).kick_off()
    t.drop(t.giver)
    assert t.view().spare_phones == [HOST]


def test_a_late_player_without_a_phone_gets_a_turn():
    t = TabooTable(turns_each=2)
    t.notify(SeatAdded(4, t.team, has_phone=False))
    while t.giver != 4:
        t.play_turn()
    assert t.deadline is None
    t.do(HOST, Kickoff(t.view().turn))


def test_a_teacher_can_keep_the_controls():
    t = TabooTable(5, host_plays=False, host_controls=True).kick_off()
    assert t.view(HOST).me is None
    assert t.attempt(t.giver, PauseGame()) == "not-host"
    t.do(HOST, PauseGame())
    assert t.attempt(t.giver, ResumeGame()) == "not-host"
    assert t.attempt(t.giver, Complete(1, 1)) == "paused"
    t.do(HOST, ResumeGame())
    t.run_out_of_time()
    for move in Correct(1, 1, "completed"), EndReview(1):
        assert t.attempt(t.giver, move) == "not-host"
        t.do(HOST, move)


@pytest.mark.parametrize("players", [2, 3])
def test_two_or_three_play_as_one_team_against_their_best(players):
    shelf, bests = {}, []
    for guessed in 2, 1, 3, 0:
        t = TabooTable(players, shelf=shelf)
        bests.append(t.view().best_score)
        t.play_turn(guessed)
        t.play_out()
    assert (len(t.view().teams), bests) == (1, [None, 2, 2, 3])
    assert TabooTable(players, shelf=shelf, turn_seconds=30).view().best_score is None


def test_a_free_skip_costs_nothing_but_a_buzzed_card_does():
    t = TabooTable(free_skips=True).kick_off()
    t.give(Discard)
    assert t.state.scores == [0, 0]
    t.do(t.rivals[0], Buzz(1, 2))
    t.give(Discard)
    assert t.state.scores[2 - t.team] == 1


@pytest.mark.parametrize(("most", "shown"), [(None, 2), (1, 1), (0, 0)])
def test_fewer_words_can_be_forbidden(most, shown):
    t = TabooTable(forbidden_words=most).kick_off()
    assert len(t.view(t.giver).me.card.disallowed) == shown


def test_one_tap_clears_every_buzz():
    t = TabooTable().kick_off()
    for rival in t.rivals:
        t.do(rival, Buzz(1, 1))
    assert t.attempt(t.rivals[0], ClearBuzzes(1, 1)) == "not-the-giver"
    t.give(ClearBuzzes)
    t.give(Complete)


def test_the_host_moves_a_player_between_turns():
    t = TabooTable(5)
    assert t.attempt(1, ChangeTeam(4, 2)) == "not-host"
    assert t.attempt(HOST, ChangeTeam(1, 1)) == "team-too-small"
    t.do(HOST, ChangeTeam(4, 2))
    assert [team.seats for team in t.view().teams] == [[0, 2], [1, 3, 4]]
    assert [(event.seat, event.team) for event in t.events(JoinedTeam)] == [(4, 2)]
    assert t.kick_off().attempt(HOST, ChangeTeam(4, 1)) == "stale-prompt"
