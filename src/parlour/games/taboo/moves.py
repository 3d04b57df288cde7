"""Who may make which move in Taboo, and what it does."""

from parlour.games.interface import Actor, Context, Refusal, SeatId
from parlour.games.taboo import commands, events, flow, roster
from parlour.games.taboo.events import RELAYS
from parlour.games.taboo.state import Pause, TabooStage, TabooState, Teammate

_CONTROLS = (commands.PauseGame, commands.ResumeGame, commands.Correct, commands.EndReview)


def apply(game: TabooState, actor: Actor, move: commands.TabooMove, context: Context) -> None:
    player = game.player(actor.seat)
    if player is None and not actor.is_host and actor.seat != game.turn.borrowed_phone:
        raise Refusal("not-playing")
    if game.stage is TabooStage.OVER:
        raise Refusal("game-over")
    if game.settings.host_controls and isinstance(move, _CONTROLS) and not actor.is_host:
        raise Refusal("not-host")
    match move:
        case commands.Complete() | commands.Discard():
            _require_step(game, TabooStage.PLAYING, move.turn, move.word)
            _require_giver_can_play(game, actor.seat, context)
            flow.resolve(game, _result_of(game, move), context)
        case commands.Kickoff():
            _require_step(game, TabooStage.OFFERED, move.turn)
            if actor.seat in game.lenders():
                game.turn.borrowed_phone = actor.seat
            _require_giver_can_play(game, actor.seat, context)
            flow.kick_off(game, context)
        case commands.TakeOver():
            _require_step(game, TabooStage.PLAYING, move.turn)
            roster.take_over(game, actor.seat, context)
        case commands.Buzz():
            _buzz(game, player, move, context)
        case commands.ClearBuzz() | commands.ClearBuzzes():
            _clear_buzzes(game, actor.seat, move, context)
        case commands.Correct():
            _require_step(game, TabooStage.REVIEW, move.turn)
            if not 1 <= move.word <= len(game.turn.played):
                raise Refusal("stale-prompt")
            flow.correct(game, move.word, move.result, context)
        case commands.EndReview():
            _require_step(game, TabooStage.REVIEW, move.turn)
            if not (actor.is_host or may_end_review(game, actor.seat)):
                raise Refusal("not-the-giver")
            flow.move_on(game, context)
        case commands.ChangeTeam():
            if not actor.is_host:
                raise Refusal("not-host")
            _require_step(game, TabooStage.OFFERED, game.turn.number)
            roster.change_team(game, move.seat, move.team, context)
        case commands.Ready():
            if player is None or player.ready:
                raise Refusal("already-ready")
            player.ready = True
            context.emit(player.status, RELAYS)
        case commands.PauseGame():
            if game.pause or game.stage is TabooStage.GATHERING:
                raise Refusal("paused" if game.pause else "not-started")
            flow.pause(game, Pause(actor.seat), context)
        case commands.ResumeGame():
            if not game.pause:
                raise Refusal("not-paused")
            flow.resume(game, actor.seat, context)


def may_end_review(game: TabooState, seat: SeatId) -> bool:
    if game.settings.host_controls:
        return seat == game.host
    holder = game.player(game.turn.phone)
    return seat == game.turn.phone or holder is None or not holder.sockets


def _result_of(game: TabooState, move: commands.Complete | commands.Discard) -> commands.Result:
    if isinstance(move, commands.Discard):
        return "skipped" if game.settings.free_skips and not game.turn.open_buzzes else "discarded"
    if game.turn.open_buzzes:
        raise Refusal("buzz-open")
    return "completed"


def may_buzz(game: TabooState, player: Teammate) -> bool:
    turn = game.turn
    is_in_the_turn = turn.card is not None and player.sits_out_turn != turn.number
    return is_in_the_turn and player.seat not in (turn.giver, turn.phone, *turn.buzzers)


def _buzz(game: TabooState, player: Teammate | None, move: commands.Buzz, context: Context) -> None:
    _require_step(game, TabooStage.PLAYING, move.turn, move.word)
    if player is None or not may_buzz(game, player):
        raise Refusal("cannot-buzz")
    game.turn.buzzers.append(player.seat)
    game.turn.open_buzzes.append(player.seat)
    context.emit(events.Buzzed(move.turn, move.word, player.seat), RELAYS)


def _clear_buzzes(
    game: TabooState,
    seat: SeatId,
    move: commands.ClearBuzz | commands.ClearBuzzes,
    context: Context,
) -> None:
    _require_step(game, TabooStage.PLAYING, move.turn, move.word)
    turn, is_one = game.turn, isinstance(move, commands.ClearBuzz)
    buzzers = [move.buzzer] if isinstance(move, commands.ClearBuzz) else turn.open_buzzes[:]
    if seat != turn.phone and not (is_one and seat in buzzers):
        raise Refusal("not-the-giver")
    if not buzzers or buzzers[0] not in turn.open_buzzes:
        raise Refusal("no-such-buzz")
    for buzzer in buzzers:
        turn.open_buzzes.remove(buzzer)
        context.emit(events.BuzzCleared(move.turn, move.word, buzzer), RELAYS)


def _require_step(game: TabooState, stage: TabooStage, turn: int, word: int | None = None) -> None:
    if game.stage is not stage or turn != game.turn.number or word not in (None, game.turn.word):
        raise Refusal("stale-prompt")


def _require_giver_can_play(game: TabooState, seat: SeatId, context: Context) -> None:
    if not game.is_giving_on(seat):
        raise Refusal("not-the-giver")
    if game.pause:
        # An old client cannot resume, so its play ends the pause of a player who has gone.
        author = game.player(game.pause.by)
        if author.sockets if author else game.pause.by == game.host:
            raise Refusal("paused")
        flow.resume(game, seat, context)
