from collections import Counter

import pytest

from parlour.games.interface import Abandoned, Refusal, SeatRemoved, TimeUp
from parlour.games.taboo.commands import (
    Buzz,
    ClearBuzz,
    Complete,
    Correct,
    Discard,
    EndReview,
    Kickoff,
    PauseGame,
    Ready,
    ResumeGame,
)
from parlour.games.taboo.events import CardInPlay
from tests.support.taboo import TabooTable


def own_and_other_score(t):
    return t.state.scores[t.team - 1], t.state.scores[2 - t.team]


def test_teams_take_turns_in_order_from_a_random_first_team():
    orders = {tuple(TabooTable(6, teams=3, seed=str(n)).play_out()) for n in range(20)}
    assert orders == {(0, 1, 2, 3, 4, 5), (1, 2, 0, 4, 5, 3), (2, 0, 1, 5, 3, 4)}


@pytest.mark.parametrize("seed", "abcd")
def test_uneven_teams_get_equal_turns(seed):
    givers = TabooTable(5, seed=seed).play_out()
    assert Counter(givers) == {0: 1, 2: 1, 4: 1, 1: 2, 3: 1}


def test_without_equal_turns_the_game_ends_once_everyone_has_given():
    games = [TabooTable(5, seed=str(n), equal_turns=False).play_out() for n in range(10)]
    assert {len(givers) for givers in games} == {5, 6}


def test_an_absent_team_is_skipped_and_the_others_stay_level():
    t = TabooTable(7, teams=3, calls_absent_players=False)
    t.drop(1, 4)
    assert Counter(giver % 3 + 1 for giver in t.play_out()) == {1: 3, 3: 3}


def test_a_team_needs_two_players():
    with pytest.raises(Refusal, match="team-too-small"):
        TabooTable(lineup={0: 1, 1: 1, 2: 1})


def test_a_gathering_game_waits_only_for_connected_players():
    t = TabooTable(0, teams=1, gathers_players=True)
    for seat in (1, 2, 3):
        t.arrive(seat)
    t.do(1, Ready())
    t.do(2, Ready())
    assert (t.stage, t.attempt(1, PauseGame())) == ("gathering", "not-started")
    t.drop(3)
    assert (t.stage, t.view().unready) == ("offered", [])


def test_an_absent_givers_turn_goes_to_a_team_mate_after_the_grace():
    t = TabooTable()
    absent, mate = t.giver, t.guesser
    t.drop(absent)
    assert t.deadline == 15_000
    t.run_out_of_time()
    assert (t.view().turn, t.giver, t.deadline) == (1, mate, None)
    assert t.state.player(absent).turns_played == 0


def test_the_grace_starts_afresh_after_any_interruption():
    t = TabooTable()
    others = [t.guesser, *t.rivals]
    t.drop(t.giver)
    for interrupt, go_on in [
        (lambda: t.connect(t.giver), lambda: t.drop(t.giver)),
        (lambda: t.drop(*others), lambda: t.connect(*others)),
        (lambda: t.do(t.guesser, PauseGame()), lambda: t.do(t.guesser, ResumeGame())),
    ]:
        t.wait(10)
        interrupt()
        assert t.deadline is None
        go_on()
        assert t.deadline == t.context.now + 15_000


def test_a_turn_that_ends_in_an_empty_room_waits_for_the_players():
    t = TabooTable(pauses_for_giver=False, reviews_turns=False).kick_off()
    t.drop(0, 1, 2, 3)
    t.run_out_of_time()
    assert (t.stage, t.view().turn, t.deadline) == ("offered", 2, None)


def test_a_double_tap_scores_once_and_a_discard_scores_for_every_other_team():
    t = TabooTable(6, teams=3).kick_off()
    t.give(Complete)
    assert t.attempt(t.giver, Complete(1, 1)) == "stale-prompt"
    assert t.attempt(t.guesser, Complete(1, 2)) == "not-the-giver"
    t.give(Discard)
    assert t.state.scores == [1, 1, 1]


def test_the_review_corrects_any_card_even_the_one_at_the_bell():
    t = TabooTable().kick_off()
    t.give(Discard)
    assert t.attempt(t.giver, Correct(1, 1, "completed")) == "stale-prompt"
    t.run_out_of_time()
    assert own_and_other_score(t) == (0, 1)
    t.do(t.rivals[0], Correct(1, 1, "timed-out"))
    t.do(t.guesser, Correct(1, 2, "completed"))
    t.do(t.giver, Correct(1, 2, "completed"))
    assert own_and_other_score(t) == (1, 0)
    assert {t.attempt(0, Correct(1, word, "completed")) for word in (0, 3)} == {"stale-prompt"}
    t.end_review()
    assert t.attempt(0, Correct(1, 1, "completed")) == "stale-prompt"


def test_anyone_ends_the_review_of_an_absent_giver():
    t = TabooTable().kick_off()
    t.run_out_of_time()
    assert t.attempt(3, EndReview(1)) == "not-the-giver"
    t.drop(t.giver)
    t.do(3, EndReview(1))


def test_each_buzz_must_be_cleared_before_the_card_scores():
    t = TabooTable().kick_off()
    first, second = t.rivals
    t.do(first, Buzz(1, 1))
    t.do(second, Buzz(1, 1))
    assert t.attempt(first, ClearBuzz(1, 1, second)) == "not-the-giver"
    t.do(t.giver, ClearBuzz(1, 1, first))
    assert t.attempt(t.giver, Complete(1, 1)) == "buzz-open"
    t.do(second, ClearBuzz(1, 1, second))
    assert t.attempt(first, Buzz(1, 1)) == t.attempt(t.giver, Buzz(1, 1)) == "cannot-buzz"
    t.give(Complete)


def test_a_buzz_ends_with_its_card():
    t = TabooTable().kick_off()
    t.do(t.rivals[0], Buzz(1, 1))
    t.give(Discard)
    assert t.attempt(t.rivals[1], Buzz(1, 1)) == "stale-prompt"
    assert t.view().buzzes == []


def test_a_pause_covers_the_card_and_freezes_the_clock():
    t = TabooTable().kick_off()
    t.wait(20)
    t.do(t.guesser, PauseGame())
    assert (t.deadline, t.view(t.giver).me.card) == (None, None)
    assert t.attempt(t.giver, Discard(1, 1)) == t.attempt(0, PauseGame()) == "paused"
    t.wait(100)
    t.do(t.rivals[0], ResumeGame())
    assert t.deadline == t.context.now + 40_000


def test_a_valid_move_lifts_a_pause_whose_author_has_gone():
    t = TabooTable().kick_off()
    t.do(t.guesser, Buzz(1, 1))
    t.do(t.guesser, PauseGame())
    t.drop(t.guesser)
    assert t.attempt(t.giver, Complete(1, 1)) == "buzz-open"
    assert t.view().pause
    t.give(Discard)
    assert t.view().pause is None


def test_the_clock_stops_while_the_giver_is_away():
    t = TabooTable().kick_off()
    t.wait(20)
    t.drop(t.giver)
    assert t.view().pause.is_automatic
    t.wait(100)
    t.connect(t.giver)
    assert (t.view().pause, t.deadline) == (None, t.context.now + 40_000)


def test_a_returning_giver_does_not_lift_a_pause_that_somebody_asked_for():
    t = TabooTable().kick_off()
    t.do(t.guesser, PauseGame())
    t.drop(t.giver)
    t.connect(t.giver)
    assert t.view().pause.by == t.guesser


def test_a_pause_outlasts_the_review_but_not_the_game():
    t = TabooTable(cards=2).kick_off()
    t.run_out_of_time()
    t.do(0, PauseGame())
    t.end_review()
    assert t.attempt(t.giver, Kickoff(2)) == "paused"
    t.do(0, ResumeGame())
    t.kick_off().give(Complete)
    t.do(0, PauseGame())
    t.end_review()
    assert (t.stage, t.view().pause, t.view().timer.paused) == ("over", None, None)


def test_a_latecomer_enters_between_turns():
    t = TabooTable().kick_off()
    t.arrive(4, team=3 - t.team)
    assert (t.view(4).me.part, t.view(4).me.card) == ("latecomer", None)
    assert t.attempt(4, Buzz(1, 1)) == "cannot-buzz"
    t.run_out_of_time()
    t.end_review()
    assert t.view(4).me.part == "guesser"


def test_a_latecomer_to_a_closed_game_watches():
    t = TabooTable(late_join=False).kick_off()
    t.arrive(4)
    assert (t.view(4).me, t.attempt(4, PauseGame())) == (None, "not-playing")


def test_a_latecomer_who_catches_up_is_announced_as_the_next_giver():
    t = TabooTable(2, teams=1, turns_each=4)
    for _ in range(4):
        t.play_turn()
    t.arrive(2)
    t.play_turn()
    assert (t.giver, t.view().next_giver) == (2, 2)


def test_removing_the_giver_before_kickoff_passes_the_turn_on():
    t = TabooTable(players=6)
    mate = t.guesser
    t.notify(SeatRemoved(t.giver))
    assert (t.view().turn, t.giver) == (1, mate)


def test_removing_an_absent_giver_ends_the_turn_and_its_pause():
    t = TabooTable().kick_off()
    t.drop(t.giver)
    t.notify(SeatRemoved(t.giver))
    assert (t.stage, t.view().pause) == ("review", None)


def test_the_review_outlasts_its_giver():
    t = TabooTable().kick_off()
    t.run_out_of_time()
    t.notify(SeatRemoved(t.giver))
    t.do(t.guesser, Correct(1, 1, "completed"))
    t.do(t.guesser, EndReview(1))


def test_a_removed_players_buzz_goes_with_them():
    t = TabooTable().kick_off()
    t.do(t.rivals[0], Buzz(1, 1))
    t.notify(SeatRemoved(t.rivals[0]))
    t.give(Complete)


def test_a_team_of_one_misses_its_turns_until_somebody_joins_it():
    t = TabooTable(turns_each=2).kick_off()
    alone, team, rivals = t.giver, t.team, t.rivals
    t.notify(SeatRemoved(t.guesser))
    t.end_review()
    assert [t.play_turn(), t.play_turn()] == rivals
    t.arrive(4)
    assert t.state.player(4).team == team
    assert alone in t.play_out()


def test_a_giver_who_loses_their_guesser_before_kickoff_keeps_their_turn():
    t = TabooTable()
    alone, team = t.giver, t.team
    t.notify(SeatRemoved(t.guesser))
    for seat in 4, 5:
        t.arrive(seat, team)
    assert alone in t.play_out()


def test_a_latecomer_who_sits_the_turn_out_is_no_guesser():
    t = TabooTable().kick_off()
    guesser = t.guesser
    t.arrive(4, t.team)
    t.notify(SeatRemoved(guesser))
    assert t.stage == "review"


def test_the_game_waits_while_only_a_team_of_one_is_there():
    t = TabooTable()
    t.notify(SeatRemoved(t.rivals[0]))
    t.drop(t.giver, t.guesser)
    assert t.deadline is None


def test_the_game_ends_when_no_team_has_a_guesser():
    t = TabooTable()
    t.notify(SeatRemoved(t.rivals[0]))
    assert t.stage == "offered"
    t.notify(SeatRemoved(t.guesser))
    assert t.stage == "over"


@pytest.mark.parametrize("steps", range(3))
def test_the_game_ends_when_everyone_has_left(steps):
    t = TabooTable()
    for step in [t.kick_off, t.run_out_of_time][:steps]:
        step()
    for seat in range(4):
        t.notify(SeatRemoved(seat))
    assert t.stage == "over"


def test_the_last_card_ends_the_game_after_its_review():
    t = TabooTable(cards=2).kick_off()
    t.give(Complete)
    t.give(Discard)
    assert (t.stage, t.view().next_giver) == ("review", None)
    t.end_review()
    assert (t.stage, t.view().winners) == ("over", [1, 2])


def test_no_card_repeats_across_games_until_the_deck_is_spent():
    shelf, dealt = {}, []
    for seed in "abcde":
        t = TabooTable(cards=10, seed=seed, shelf=shelf)
        if seed == "b":
            t.kick_off().notify(Abandoned())
        else:
            t.play_out()
        dealt += [event.card.secret for event in t.events(CardInPlay)]
    assert len(set(dealt[:10])) == 10
    assert len(set(dealt[9:17])) == 8, "the second pass through the deck repeats nothing either"


def test_a_player_whose_phone_has_locked_is_still_called_and_cannot_stall_the_game():
    t = TabooTable(teams=1, players=2).kick_off()
    t.drop(1)
    t.run_out_of_time()
    t.do(0, EndReview(1))
    assert (t.stage, t.giver) == ("offered", 1)
    t.run_out_of_time()
    assert t.play_out() == [0]


def test_a_giver_whom_the_host_skips_does_not_hold_up_the_end():
    t = TabooTable(teams=1, players=2)
    first = t.game.summary(t.state).step
    t.notify(TimeUp())
    assert (t.giver, t.game.summary(t.state).step != first) == (1, True)
    assert t.play_out() == [1, 0]
