"""Who may make which move in Taboo, and what it does."""

from parlour.games.interface import Actor, Context, Refusal
from parlour.games.taboo import commands, events, flow
from parlour.games.taboo.events import RELAYS
from parlour.games.taboo.state import Pause, TabooStage, TabooState, Teammate


def apply(game: TabooState, actor: Actor, move: commands.TabooMove, context: Context) -> None:
    if (player := game.player(actor.seat)) is None:
        raise Refusal("not-playing")
    if game.stage is TabooStage.OVER:
        raise Refusal("game-over")
    match move:
        case commands.Complete() | commands.Discard():
            _require_step(game, TabooStage.PLAYING, move.turn, move.word)
            _require_giver_can_play(game, player, context)
            if isinstance(move, commands.Complete) and game.turn.open_buzzes:
                raise Refusal("buzz-open")
            is_complete = isinstance(move, commands.Complete)
            flow.resolve(game, "completed" if is_complete else "discarded", context)
        case commands.Kickoff():
            _require_step(game, TabooStage.OFFERED, move.turn)
            _require_giver_can_play(game, player, context)
            flow.kick_off(game, context)
        case commands.Buzz():
            _buzz(game, player, move, context)
        case commands.ClearBuzz():
            _clear_buzz(game, player, move, context)
        case commands.Correct():
            _require_step(game, TabooStage.REVIEW, move.turn)
            if not 1 <= move.word <= len(game.turn.played):
                raise Refusal("stale-prompt")
            flow.correct(game, move.word, move.result, context)
        case commands.EndReview():
            _require_step(game, TabooStage.REVIEW, move.turn)
            if not (actor.is_host or may_end_review(game, player)):
                raise Refusal("not-the-giver")
            flow.move_on(game, context)
        case commands.Ready():
            if player.ready:
                raise Refusal("already-ready")
            player.ready = True
            context.emit(player.status, RELAYS)
        case commands.PauseGame():
            if game.pause or game.stage is TabooStage.GATHERING:
                raise Refusal("paused" if game.pause else "not-started")
            flow.pause(game, Pause(player.seat), context)
        case commands.ResumeGame():
            if not game.pause:
                raise Refusal("not-paused")
            flow.resume(game, player.seat, context)


def may_end_review(game: TabooState, player: Teammate) -> bool:
    giver = game.player(game.turn.giver)
    return giver is player or giver is None or not giver.sockets


def may_buzz(game: TabooState, player: Teammate) -> bool:
    turn = game.turn
    is_in_the_turn = turn.card is not None and player.sits_out_turn != turn.number
    return is_in_the_turn and player.seat not in (turn.giver, *turn.buzzers)


def _buzz(game: TabooState, player: Teammate, move: commands.Buzz, context: Context) -> None:
    _require_step(game, TabooStage.PLAYING, move.turn, move.word)
    if not may_buzz(game, player):
        raise Refusal("cannot-buzz")
    game.turn.buzzers.append(player.seat)
    game.turn.open_buzzes.append(player.seat)
    context.emit(events.Buzzed(move.turn, move.word, player.seat), RELAYS)


def _clear_buzz(
    game: TabooState, player: Teammate, move: commands.ClearBuzz, context: Context
) -> None:
    _require_step(game, TabooStage.PLAYING, move.turn, move.word)
    if player.seat not in (game.turn.giver, move.buzzer):
        raise Refusal("not-the-giver")
    if move.buzzer not in game.turn.open_buzzes:
        raise Refusal("no-such-buzz")
    game.turn.open_buzzes.remove(move.buzzer)
    context.emit(events.BuzzCleared(move.turn, move.word, move.buzzer), RELAYS)


def _require_step(game: TabooState, stage: TabooStage, turn: int, word: int | None = None) -> None:
    if game.stage is not stage or turn != game.turn.number or word not in (None, game.turn.word):
        raise Refusal("stale-prompt")


def _require_giver_can_play(game: TabooState, player: Teammate, context: Context) -> None:
    if player.seat != game.turn.giver:
        raise Refusal("not-the-giver")
    if game.pause:
        # An old client cannot resume, so its play ends the pause of a player who has gone.
        if (author := game.player(game.pause.by)) and author.sockets:
            raise Refusal("paused")
        flow.resume(game, player.seat, context)
