"""Taking steps back. Real cards do not move back by themselves, so those mended since stay so."""

from contextlib import suppress

from msgspec import json

from parlour.games.interface import ALL_STEPS, Context, Refusal
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.master import changes, correcting, dealing, steps
from parlour.games.werewolf.master.rules import upcoming
from parlour.games.werewolf.master.state import GameMasterState, UndoForecast


def undo(game: GameMasterState, count: int, context: Context) -> None:
    game.dealt_village()
    at_that_play = _while_the_play_waited(count, context)
    earlier: GameMasterState = context.rewind(count)
    assert earlier.village
    mended_since = [card for card in game.mended if card.tick > earlier.village.tick]
    with steps.keeping_what_fits(game, at_that_play):
        game.village, game.mended = earlier.village, earlier.mended
        game.clues, game.held_rumours = earlier.clues, earlier.held_rumours
        game.record = earlier.record
    for card in mended_since:
        with suppress(Refusal):  # The card may be right as it is by now.
            correcting.correct(game.dealt_village().copy(), card.correction)
            context.keep_for_undo(game)
            steps.correct(game, card.correction, context)


def _while_the_play_waited(count: int, context: Context) -> list[GameMasterState]:
    """Ballots may have come in between the corrections that were made during one vote."""
    states: list[GameMasterState] = []
    for state in map(context.look_back, range(count, 0, -1)):
        if states and steps.asked_in(state.village) != steps.asked_in(states[0].dealt_village()):
            break
        states.append(state)
    return states


def preview(game: GameMasterState, count: int, context: Context) -> None:
    trial = json.decode(json.encode(game), type=GameMasterState)
    aside = Context(
        context.now, context.new_seed, rewind=context.look_back, look_back=context.look_back
    )
    undo(trial, count, aside)
    after = trial.dealt_village()
    game.undo_forecast = UndoForecast(
        count,
        after.turn,
        after.phase,
        next(upcoming(after), None),
        changes.between(game.dealt_village(), after),
        [each.event for each in aside.emitted if isinstance(each.event, Outcome)],
        after.victory,
    )


def undo_the_deal(game: GameMasterState, context: Context) -> None:
    village = game.dealt_village()
    dealing.take_back(game, context.rewind(ALL_STEPS).village if village.tick > 1 else village)
    gone, game.gone = game.gone, []
    if gone:
        dealing.leave_out(game, gone)
