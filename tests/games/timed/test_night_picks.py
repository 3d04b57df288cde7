"""The night as phones play it: one stored pick at a time, bets, and the village's hunch."""

import msgspec
import pytest

from parlour.games.ballots import Tally
from parlour.games.werewolf.roles.witch import DEATH_POTION_USED
from parlour.games.werewolf.timed.events import HunchHeard
from parlour.games.werewolf.timed.moves import Answer, Pick
from tests.support.timed import sofa

CAST = {
    "Wes": "werewolf",
    "Sue": "seer",
    "Ida": "witch",
    "Ann": "villager",
    "Ben": "villager",
    "Cy": "villager",
}
WES, SUE, IDA, ANN, BEN, CY = EVERYBODY = range(6)


def classic(**rules):
    return millers_hollow(classic=True, **rules)


def millers_hollow(**rules):
    return sofa(**{"hunch": True} | rules, **CAST)


@pytest.fixture(params=[classic, millers_hollow])
def game(request):
    return request.param()


def pick(game, seat, *tiles, first=0):
    for index, tile in enumerate(tiles, first):
        game.do(seat, Pick(game.state.prompt, index, tile))


def picks_of(game, seat):
    return game.view(seat).me.night.picks


def go_on_until(game, is_there):
    for _ in range(10):
        if is_there():
            return
        game.run_out_of_time()
    raise AssertionError("that step never comes")


def go_to_the_witch(game):
    go_on_until(game, lambda: len(picks_of(game, IDA)) == 2)


def go_to_the_day(game):
    go_on_until(game, lambda: game.state.village.phase == "day")


def dead(game):
    return [player.position for player in game.state.village.players if not player.alive]


def test_a_heal_counts_although_the_second_pick_times_out(game):
    pick(game, WES, ANN)
    go_to_the_witch(game)
    pick(game, IDA, ANN)
    assert [(p.is_made, p.tile) for p in picks_of(game, IDA)] == [(True, ANN), (False, None)]
    go_to_the_day(game)
    assert dead(game) == []


def test_the_witch_can_heal_one_and_poison_another(game):
    pick(game, WES, ANN)
    go_to_the_witch(game)
    pick(game, IDA, ANN, BEN)
    go_to_the_day(game)
    assert dead(game) == [BEN]


def done(game, *seats):
    for seat in seats:
        game.do(seat, Answer(game.state.prompt))


def test_the_last_to_pick_has_all_the_steps_time_to_mend_a_forbidden_pick(game):
    prompt, ends_at = game.state.prompt, game.view().timer.ends_at
    for seat in SUE, IDA, ANN, BEN, CY:
        pick(game, seat, WES)
        done(game, seat)
    pick(game, WES, WES)
    assert (game.state.prompt, game.view().timer.ends_at) == (prompt, ends_at)
    pick(game, WES, BEN)
    done(game, WES)
    assert game.state.prompt == prompt + 1
    go_to_the_day(game)
    assert dead(game) == [BEN]


def test_a_pick_takes_done_back(game):
    prompt = game.state.prompt
    done(game, WES)
    assert game.view(WES).me.answer == []
    pick(game, WES, ANN)
    assert game.view(WES).me.answer is None
    done(game, SUE, IDA, ANN, BEN, CY)
    assert game.state.prompt == prompt


def test_nobody_else_learns_who_is_done(game):
    while game.step.kind != "discussion":
        others = [game.view(seat) for seat in (None, WES, SUE, ANN)]
        emitted = len(game.context.emitted)
        done(game, IDA, BEN)
        assert [game.view(seat) for seat in (None, WES, SUE, ANN)] == others
        assert len(game.context.emitted) == emitted
        game.run_out_of_time()


def test_a_step_that_was_stored_in_its_last_seconds_still_ends(game):
    pick(game, WES, ANN)
    stored = msgspec.to_builtins(game.state) | {"isClosing": True}
    game.state = msgspec.json.decode(msgspec.json.encode(stored), type=game.game.state_type)
    go_to_the_day(game)
    assert dead(game) == [ANN]


def go_to_the_second_night(game):
    go_on_until(game, lambda: game.state.village.turn == 2)


def test_the_first_night_has_no_hunch(game):
    game.skip_to("results")
    assert picks_of(game, ANN) == []
    done(game, *EVERYBODY)
    assert (game.step.kind, game.events(HunchHeard)) == ("discussion", [])


def test_a_forbidden_pick_is_taken_like_any_other_and_does_nothing(game):
    for seat in EVERYBODY:
        pick(game, seat, WES)
    assert picks_of(game, WES)[0].problem == "not-allowed"
    go_to_the_witch(game)
    pick(game, IDA, None, None)
    go_to_the_day(game)
    assert dead(game) == []


def test_both_potions_on_one_player_spend_only_the_first(game):
    pick(game, WES, ANN)
    go_to_the_witch(game)
    pick(game, IDA, ANN, ANN)
    assert [p.problem for p in picks_of(game, IDA)] == [None, "both-potions-on-one"]
    go_to_the_day(game)
    assert (dead(game), DEATH_POTION_USED.of(game.state.village)) == ([], False)


def test_picks_are_refused_only_for_public_reasons(game):
    prompt = game.state.prompt
    for seat in EVERYBODY:
        assert game.attempt(seat, Pick(prompt, 1, ANN)) == "not-your-turn"
        assert game.attempt(seat, Pick(prompt, 0, 6)) == "not-targetable"
        assert game.attempt(seat, Pick(prompt - 1, 0, ANN)) == "stale-prompt"
    go_to_the_day(game)
    assert game.attempt(WES, Pick(game.state.prompt, 0, ANN)) == "not-your-turn"


def test_every_pick_is_a_power_a_bet_or_the_hunch(game):
    go_to_the_second_night(game)
    pick(game, BEN, None)
    while (sheet := game.view(ANN).me.night) is not None:
        for seat in EVERYBODY:
            meanings = [[p.question, p.bet, sheet.is_hunch] for p in picks_of(game, seat)]
            assert [sum(map(bool, each)) for each in meanings] == [1] * len(sheet.picks)
        game.run_out_of_time()


def test_a_witch_with_nobody_to_heal_bets_instead(game):
    go_to_the_witch(game)
    heal, poison = picks_of(game, IDA)
    assert (heal.question, heal.bet in ("wolf", "innocent"), poison.question.ask) == (
        None,
        True,
        "poison",
    )


def test_bets_are_scored_and_shown_only_at_the_end(game):
    assert picks_of(game, ANN)[0].bet == "attacked"
    pick(game, WES, CY)
    pick(game, ANN, CY)
    pick(game, BEN, ANN)
    go_to_the_witch(game)
    right = {"wolf": WES, "innocent": SUE, "power": SUE, "plain": ANN}
    for seat in ANN, WES:
        pick(game, seat, *(right[p.bet] for p in picks_of(game, seat)))
    pick(game, BEN, *({"wolf": SUE, "innocent": BEN}[p.bet] for p in picks_of(game, BEN)))
    pick(game, IDA, WES, first=1)
    game.run_out_of_time()
    assert game.view(ANN).bet_scores == []
    go_to_the_day(game)
    scores = [(score.player, score.right, score.made) for score in game.view().bet_scores]
    assert scores == [(ANN, 3, 3), (WES, 2, 2), (BEN, 0, 2)]  # A bet on oneself does not count.


def test_dawn_announces_whom_everybody_suspected(game):
    go_to_the_second_night(game)
    pick(game, WES, ANN)
    go_on_until(game, lambda: game.view(ANN).me.night.is_hunch)
    for seat, suspect in {WES: BEN, SUE: WES, IDA: WES, ANN: None}.items():
        pick(game, seat, suspect)
    assert (game.events(HunchHeard), dead(game)) == ([], [])
    game.run_out_of_time()
    assert game.events(HunchHeard) == [HunchHeard(2, [Tally(WES, 2), Tally(BEN, 1)])]
    assert dead(game) == [ANN]


@pytest.mark.parametrize("mode", [classic, millers_hollow])
def test_the_hunch_is_a_house_rule(mode):
    game = mode(hunch=False)
    go_to_the_second_night(game)
    pick(game, WES, ANN)
    while (sheet := game.view(BEN).me.night) is not None:
        assert not sheet.is_hunch
        game.run_out_of_time()
    assert (game.events(HunchHeard), dead(game)) == ([], [ANN])


def test_bots_name_suspects_too():
    game = millers_hollow(bots=["Sue"])
    game.skip_to("ballot")
    game.play(Wes="Cy", Ann="Cy", Ben="Cy")
    game.skip_to("results")
    pick(game, game.at("Ann"), None)
    game.run_out_of_time()
    ((tally,),) = [heard.tallies for heard in game.events(HunchHeard)]
    assert tally.votes == 1
    assert tally.candidate != game.at("Sue")


def test_a_thief_who_must_steal_cannot_get_out_of_it_with_a_forbidden_pick():
    game = sofa(thief_has=["werewolf", "werewolf"], Tom="thief", **CAST)
    assert picks_of(game, game.at("Ann"))[0].bet == "neighbour"
    pick(game, game.at("Tom"), None)
    game.run_out_of_time()
    assert game.me("Tom").card.role == "werewolf"


def test_a_secret_step_takes_no_picks_in_an_answer():
    game = millers_hollow()
    while game.step.kind != "discussion":
        for seat in EVERYBODY:
            assert game.attempt(seat, Answer(game.state.prompt, [ANN])) == "wrong-target-count"
        game.run_out_of_time()
    assert dead(game) == []
