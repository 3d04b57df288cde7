"""Votes, burials, pauses and chat."""

import pytest

from parlour.games.interface import BotTookOver, Refusal, SeatRemoved
from parlour.games.werewolf.timed.events import ElectionTied
from parlour.games.werewolf.timed.moves import GiveSign
from tests.support.table import villagers
from tests.support.timed import sofa

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def test_the_vote_opens_once_most_are_ready():
    s = sofa(Wes="werewolf", **FOLK)
    s.skip_to("discussion")
    s.answer("Ann")
    s.answer("Ben")
    assert s.step.kind == "discussion"
    s.answer("Cy")
    assert s.step.kind == "ballot"


def test_the_judges_sign_is_unseen_and_brings_one_more_vote():
    s = sofa(Wes="werewolf", Jay="stuttering-judge", **FOLK)
    s.skip_to("ballot")
    before = s.view(s.at("Ann"))
    assert s.attempt(s.at("Ann"), GiveSign(True)) == "not-your-power"
    s.do(s.at("Jay"), GiveSign(True))
    assert s.view(s.at("Ann")) == before
    s.play(Ann="Ben")
    assert (s.step.call, s.me("Jay").sign) == ("judge-vote", None)
    s.play(Ann="Cy")
    assert (s.dead, s.step.kind) == (["Ben", "Cy"], "beat")


def test_a_sign_outlasts_a_vote_that_could_not_be_counted():
    s = sofa(votes_may_be_skipped=False, Wes="werewolf", Jay="stuttering-judge", **FOLK)
    s.skip_to("ballot")
    s.do(s.at("Jay"), GiveSign(True))
    s.play(Ann=None)
    s.skip_to("ballot")
    assert s.me("Jay").sign is True


def test_a_tied_election_has_a_run_off_and_then_a_lot():
    s = sofa(has_sheriff=True, Wes="werewolf", **FOLK)
    s.play(Cy="Ann", Di="Ben")
    assert (s.step.is_run_off, s.named(s.step.tiles)) == (True, ["Ann", "Ben"])
    s.play(Cy="Ann", Di="Ben")
    first, second = s.events(ElectionTied)
    sheriffs = [seat for seat, player in enumerate(s.view().square.players) if player.sheriff]
    assert first.drawn is None and sheriffs == [second.drawn]
    assert s.names[second.drawn] in ("Ann", "Ben")


def test_the_lot_also_counts_when_everybody_has_voted():
    s = sofa(has_sheriff=True, Wes="werewolf", **dict.fromkeys(["Ann", "Ben", "Cy"], "villager"))
    for _ in range(2):
        s.play(Wes="Ann", Ben="Ann", Ann="Ben", Cy="Ben")
    sheriffs = [seat for seat, player in enumerate(s.view().square.players) if player.sheriff]
    assert sheriffs == [s.events(ElectionTied)[-1].drawn]
    assert s.context.warnings == []


def test_the_servant_takes_a_role_while_everybody_is_asked_at_the_burial():
    s = sofa(Wes="werewolf", Sal="devoted-servant", Hal="hunter", **FOLK)
    s.play(Wes="Hal")
    s.skip_to("burial")
    assert s.named(s.step.asked) == ["Wes", "Sal", *FOLK]
    assert (s.asks("Sal"), s.asks("Ann")) == (["bury"], [])
    assert s.view().square.players[s.at("Hal")].role is None
    s.play(Sal="Hal", Ann="Hal")
    assert s.view().square.players[s.at("Hal")].role == "devoted-servant"
    assert (s.me("Sal").card.role, s.step.kind) == ("hunter", "discussion")


@pytest.mark.parametrize(("open_ballots", "voters"), [(True, ["Ben"]), (False, ["Ann", "Ben"])])
def test_a_departure_does_not_show_who_had_secretly_voted_for_the_leaver(open_ballots, voters):
    s = sofa(open_ballots=open_ballots, Wes="werewolf", **FOLK)
    s.skip_to("ballot")
    s.answer("Ann", "Di")
    s.answer("Ben", "Cy")
    s.notify(SeatRemoved(s.at("Di")))
    assert s.named(s.view().answered) == voters
    s.play()
    assert s.dead == ["Cy", "Di"]


def test_reading_the_dawns_news_costs_the_hunter_none_of_his_time():
    s = sofa(Wes="werewolf", Hal="hunter", **FOLK)
    s.play(Wes="Hal")
    s.skip_to("choice")
    assert s.game.deadline(s.state) == s.context.now + 38_000


def abandoned():
    s = sofa(
        bots=["Wes", *FOLK], Wes="werewolf", **FOLK, **villagers("Eve", "Fay", "Gus"), seed="b"
    )
    while not s.state.timer.paused:
        s.play()
    return s


def test_a_turn_without_an_answer_pauses_the_game_until_somebody_answers():
    s = abandoned()
    assert (s.view().timer.paused, s.view().square.turn) == ("idle", 2)
    assert s.game.deadline(s.state) is None
    s.answer(s.names[s.step.asked[-1]], "Wes")
    assert s.view().timer.paused is None
    assert s.game.deadline(s.state) == s.context.now + s.view().timer.length


@pytest.mark.parametrize("notice", [SeatRemoved, BotTookOver])
def test_an_idle_game_goes_on_once_only_bots_are_left(notice):
    s = abandoned()
    for seat in s.step.asked:
        if seat not in s.state.bots:
            s.notify(notice(seat))
    assert not s.state.village.victory
    assert s.game.deadline(s.state) is not None


def test_bots_stand_in_for_absentees_after_three_turns_without_a_death():
    s = sofa(Wes="werewolf", **FOLK)
    while not s.dead:
        if s.step.kind == "ballot":
            s.answer("Ann", None)
        s.play()
    assert (s.view().square.turn, s.view().square.phase, s.state.bots) == (4, "day", [])


def test_no_bot_stands_in_for_those_who_answer_now_and_then():
    s = sofa(Wes="werewolf", **FOLK)
    for _ in range(10):
        s.skip_to("ballot")
        s.play(**dict.fromkeys(s.names))
    assert s.dead == []


def channels(s, name):
    """Those read, and those written."""
    for channel in {"day", "wolves", "lovers", "dead"} - set(s.me(name).channels):
        with pytest.raises(Refusal):
            s.game.check_chat(s.state, s.at(name), channel)
    assert set(s.me(name).readable_channels) == s.game.audiences(s.state, s.at(name))
    return s.game.audiences(s.state, s.at(name)), set(s.me(name).channels)


def test_chat_channels_on_a_call():
    s = sofa(on_a_call=True, Wes="werewolf", Cal="cupid", Hal="hunter", **FOLK)
    s.play(Cal=("Ann", "Ben"))
    s.answer("Wes", "Hal")
    assert channels(s, "Wes") == ({"day", "wolves"}, {"wolves"})
    assert channels(s, "Ann") == ({"day", "lovers"}, {"lovers"})
    assert channels(s, "Cal") == ({"day"}, set())
    s.skip_to("choice")
    assert channels(s, "Hal") == ({"day"}, set())  # The dead may not advise on his shot.
    s.play(Hal="Di")
    assert channels(s, "Hal") == ({"day", "dead"}, {"dead"})
    assert channels(s, "Wes") == ({"day", "wolves"}, {"day"})
    assert s.game.audiences(s.state, None) == set(s.view().public_channels) == {"day"}


def test_wolves_on_one_sofa_have_no_chat():
    assert channels(sofa(Wes="werewolf", **FOLK), "Wes") == ({"day"}, set())
