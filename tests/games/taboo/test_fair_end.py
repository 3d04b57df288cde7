"""A game has a fixed number of rounds, and only equal turns decide it."""

from collections import Counter

import pytest

from parlour.games.interface import Entrant, SeatRemoved, TimeUp
from parlour.games.taboo.commands import Complete, Correct, EndReview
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


def test_a_round_that_the_deck_cuts_short_does_not_count():
    t = TabooTable(cards=40)
    first = t.team
    t.play_turn(guessed=10)
    t.play_turn(guessed=14)
    t.kick_off()
    for _ in range(14):
        t.give(Complete)
    t.end_review()
    teams = t.view().teams[:: 1 if first == 1 else -1]
    assert [(team.score, team.deciding_score) for team in teams] == [(24, 10), (14, 14)]
    assert t.view().winners == [3 - first]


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


def test_nobody_wins_against_a_team_that_stays_away():
    t = TabooTable()
    t.play_turn(guessed=2)
    sleepers = [t.giver, t.guesser]
    t.play_turn(guessed=1)
    t.drop(*sleepers)
    t.play_out()
    assert (t.view().winners, t.game.summary(t.state).winners) == ([], [])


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


def test_skipping_the_rivals_wins_nothing():
    t = TabooTable()
    t.play_turn(guessed=1)
    for _ in range(2):
        t.notify(TimeUp())
    t.play_out()
    assert t.view().winners == []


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
