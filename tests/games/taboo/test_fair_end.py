"""A game has a fixed number of rounds, and the team with the most points wins it."""

from collections import Counter

import pytest

from parlour.games.interface import Entrant, MoreTime, SeatRemoved, TimeUp
from parlour.games.taboo.commands import Complete, Correct, Discard, EndReview
from parlour.games.taboo.events import JoinedTeam
from parlour.games.taboo.settings import TabooSettings
from tests.support.taboo import TabooTable


@pytest.mark.parametrize("seed", "abcd")
def test_a_player_who_closes_the_page_does_not_lengthen_the_game(seed):
    t = TabooTable(6, seed=seed)
    assert (t.view().round, t.view().rounds) == (1, 3)
    t.drop(3)
    givers = t.play_out()
    assert Counter(giver % 2 for giver in givers) == {0: 3, 1: 3}
    assert t.context.now == 6 * 60_000 + 15_000, "they are waited for only once"


def test_without_equal_turns_an_absent_player_does_not_lengthen_it_either():
    t = TabooTable(6, equal_turns=False)
    t.drop(3)
    assert len(t.play_out()) <= 6


def ending(t, first):
    """The winners and the points that count, with the teams numbered in their order of play."""
    view = t.view()
    teams = view.teams[first - 1 :] + view.teams[: first - 1]
    winners = [place for place, team in enumerate(teams, 1) if team.number in view.winners]
    return winners, [team.deciding_score for team in teams]


def until_the_deck_is_empty(t, move=Complete):
    t.kick_off()
    while t.stage == "playing":
        t.give(move)
    t.end_review()


@pytest.mark.parametrize(
    ("teams", "whole_turns", "cut_turn", "expected"),
    [
        pytest.param(2, [2, 1, 1], 5, ([2], [3, 6]), id="the team in play is already ahead"),
        pytest.param(2, [2, 1, 1], 1, ([1], [3, 2]), id="it has not caught up"),
        pytest.param(2, [10, 14], 14, ([2], [10, 14]), id="the leader gets no turn"),
        pytest.param(2, [3, 5, 4], 1, ([2], [3, 5]), id="the leader's turn is cut short"),
        pytest.param(2, [3, 3, 4], 1, ([1, 2], [3, 3]), id="both were leading"),
        pytest.param(2, [3, 3, 1], 4, ([2], [4, 7]), id="one of the leaders is ahead"),
        pytest.param(2, [4], 1, ([1, 2], [0, 0]), id="no round is full"),
        pytest.param(3, [5, 1, 3, 0, 10], 1, ([2], [5, 11, 4]), id="the leader was passed fairly"),
    ],
)
def test_the_deck_runs_out(teams, whole_turns, cut_turn, expected):
    t = TabooTable(2 * teams, teams=teams, cards=sum(whole_turns) + len(whole_turns) + cut_turn)
    first = t.team
    for guessed in whole_turns:
        t.play_turn(guessed)
    until_the_deck_is_empty(t)
    assert ending(t, first) == expected


@pytest.mark.parametrize("free_skips", [False, True])
@pytest.mark.parametrize("whole_turns", [[4], [3, 5, 9]])
def test_skipping_through_the_deck_saves_no_team(whole_turns, free_skips):
    t = TabooTable(cards=40, free_skips=free_skips)
    first = t.team
    for guessed in whole_turns:
        t.play_turn(guessed)
    until_the_deck_is_empty(t, Discard)
    assert t.view().winners == [first]


@pytest.mark.parametrize(("is_from_host", "winner"), [(True, 1), (False, 2)])
def test_time_from_the_host_counts_as_played_and_an_outage_does_not(is_from_host, winner):
    t = TabooTable(cards=11)
    first = t.team
    t.play_turn(guessed=1)
    t.kick_off().notify(MoreTime(90_000, is_from_host=is_from_host))
    for _ in range(2):
        t.give(Complete)
    t.run_out_of_time()
    t.end_review()
    t.play_turn(guessed=4)
    until_the_deck_is_empty(t)
    assert ending(t, first)[0] == [winner]


def test_a_correction_counts_towards_the_result():
    t = TabooTable()
    first = t.kick_off().team
    t.run_out_of_time()
    t.do(t.giver, Correct(1, 1, "completed"))
    t.do(t.giver, EndReview(1))
    t.play_out()
    assert t.view().winners == [first]


def test_the_lobby_can_tell_that_a_deck_is_too_small():
    t, entrants = TabooTable(cards=30), [Entrant(seat) for seat in range(6)]
    preview = t.game.preview(TabooSettings(), entrants, t.context)
    assert (preview.rounds, preview.cards, preview.cards_needed) == (3, 30, 60)


def test_a_team_whose_phones_were_locked_gets_its_turn_back():
    t = TabooTable()
    sleepers, team = [t.giver, t.guesser], t.team
    t.drop(*sleepers)
    t.run_out_of_time()
    assert t.team != team
    t.play_turn(guessed=1)
    t.play_turn(guessed=1)
    assert (t.team, t.view().is_last_call, t.deadline - t.context.now) == (team, True, 60_000)
    t.connect(sleepers[1])
    assert (t.giver, t.deadline) == (sleepers[1], None)
    t.play_turn(guessed=3)
    t.play_turn()
    assert t.view().winners == [team]


@pytest.mark.parametrize("is_page_closed", [True, False])
def test_a_losing_team_gains_nothing_by_going_home(is_page_closed):
    t = TabooTable()
    first = t.team
    t.play_turn(guessed=2)
    losers = [t.giver, t.guesser]
    t.play_turn(guessed=1)
    for seat in losers:
        t.drop(seat) if is_page_closed else t.notify(SeatRemoved(seat))
    t.play_out()
    assert ending(t, first) == ([1], [2, 1])


def test_the_teams_that_play_on_decide_it():
    t = TabooTable(6, teams=3)
    first = t.team
    t.play_turn(guessed=1)
    t.play_turn(guessed=2)
    leavers = [t.giver, t.guesser]
    t.play_turn(guessed=3)
    t.drop(*leavers)
    t.play_turn(guessed=4)
    t.play_turn(guessed=2)
    t.play_out()
    assert ending(t, first) == ([1], [5, 4, 3])


def test_a_team_that_has_gone_home_does_not_spoil_the_others_result():
    t = TabooTable(6, teams=3)
    t.notify(SeatRemoved(2))
    while t.stage != "over":
        t.play_turn(guessed=t.team)
    assert t.view().winners == [2]


@pytest.mark.parametrize("equal_turns", [True, False])
def test_a_host_who_skips_every_offer_reaches_the_end(equal_turns):
    t, teams = TabooTable(6, equal_turns=equal_turns), []
    while t.stage != "over":
        teams.append(t.team)
        t.notify(TimeUp())
        assert len(teams) <= 18
    assert set(teams[:4]) == {1, 2}


def test_a_losing_host_gains_nothing_by_skipping_their_own_team():
    t = TabooTable()
    first = t.team
    t.play_turn(guessed=1)
    for _ in range(2):
        t.notify(TimeUp())
    t.play_out()
    assert t.view().winners == [first]


def test_a_game_that_an_earlier_release_ended_keeps_its_result():
    t = TabooTable(cards=12)
    first = t.team
    for guessed in 2, 1, 1:
        t.play_turn(guessed)
    until_the_deck_is_empty(t)
    t.state.outcome = None
    assert ending(t, first) == ([1], [2, 1])


def test_the_room_is_told_when_cards_repeat():
    shelf = {}
    TabooTable(cards=6, shelf=shelf).play_out()
    t = TabooTable(cards=6, shelf=shelf)
    assert (t.view().cards_left, t.view().unseen_cards) == (6, 2)
    t.kick_off().give(Complete)
    assert not t.view().is_repeating
    t.give(Complete)
    assert t.view().is_repeating


def test_arrivals_and_returns_to_another_team_are_announced():
    t = TabooTable(6)
    t.arrive(9, team=2)
    t.notify(SeatRemoved(4))
    t.arrive(4, team=2)
    assert [(event.seat, event.team) for event in t.events(JoinedTeam)] == [(9, 2), (4, 2)]
