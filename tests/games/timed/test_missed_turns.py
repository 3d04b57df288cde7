"""Whoever lets the time run out on a real question is told so, and nobody else."""

from parlour.games.werewolf.timed.moves import Pick
from tests.support.table import villagers
from tests.support.timed import sofa

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def told(game):
    views = [game.view(seat).me for seat in range(len(game.state.seats))]
    return {seat: (me.missed.phase, me.missed.turn) for seat, me in enumerate(views) if me.missed}


def pick(game, seat, index, tile):
    game.do(seat, Pick(game.state.prompt, index, tile))


def test_only_a_player_with_a_real_question_misses_a_turn():
    s = sofa(Wes="werewolf", Sue="seer", Gus="guard", bots=["Gus"], **FOLK)
    s.play(Wes="Ann")
    assert told(s) == {s.at("Sue"): ("night", 1)}


def test_it_leaves_the_card_after_the_next_turn():
    s = sofa(Wes="werewolf", Sue="seer", **FOLK)
    s.play(Wes="Ann")
    s.skip_to("beat")
    s.play(Wes="Ben", Sue="Wes")
    assert told(s) == {s.at("Sue"): ("night", 1)}
    s.skip_to("beat")
    assert told(s) == {}


def test_a_witch_misses_her_turn_only_if_she_had_something_to_choose():
    s = sofa(Wes="werewolf", Ida="witch", **FOLK)
    s.play(Wes="Ann")
    s.play(Ida=("Ann", "Ben"))
    s.skip_to("beat")
    s.play(Wes="Ann")
    s.play()
    assert told(s) == {}


def test_a_witch_whose_heal_counted_has_not_missed_her_turn():
    s = sofa(Wes="werewolf", Ida="witch", **FOLK)
    s.play(Wes="Ann")
    pick(s, s.at("Ida"), 0, s.at("Ann"))
    s.run_out_of_time()
    assert told(s) == {}


def test_a_piper_with_one_pick_of_two_is_told_and_so_is_a_seer_whose_pick_was_forbidden():
    s = sofa(Wes="werewolf", Sue="seer", Pip="pied-piper", **FOLK)
    pick(s, s.at("Wes"), 0, s.at("Ann"))
    pick(s, s.at("Sue"), 0, s.at("Sue"))
    s.run_out_of_time()
    pick(s, s.at("Pip"), 0, s.at("Ben"))
    s.run_out_of_time()
    assert told(s) == {s.at("Sue"): ("night", 1), s.at("Pip"): ("night", 1)}


def test_a_witch_without_her_life_potion_still_sees_the_victim():
    s = sofa(Wes="werewolf", Ida="witch", **FOLK)
    s.play(Wes="Ann")
    s.play(Ida=("Ann", None))
    s.skip_to("beat")
    s.play(Wes="Ben")
    _, poison = s.view(s.at("Ida")).me.night.picks
    assert poison.question.about == [s.at("Ben")]


def test_a_hunter_who_lets_his_shot_go_by_is_told():
    s = sofa(Wes="werewolf", Hal="hunter", **FOLK)
    s.play(Wes="Hal")
    s.skip_to("choice")
    s.play()
    assert told(s) == {s.at("Hal"): ("day", 1)}


def test_a_called_night_tells_each_role_that_was_silent():
    s = sofa(classic=True, night="called", Wes="werewolf", Sal="seer", Ida="witch", **FOLK)
    for silent in [0], [0, 1], [0, 1, 2]:
        s.play()
        assert told(s) == dict.fromkeys(silent, ("night", 1))


def test_picking_nobody_is_no_missed_turn():
    s = sofa(classic=True, Wes="werewolf", Sal="seer", Ida="witch", **FOLK)
    s.play(Wes="Ann", Sal=None)
    s.play(Ida=(None, None))
    assert told(s) == {}
