"""How Taboo moves from card to card and from turn to turn."""

from parlour.games.interface import EVERYONE, Context, SeatId
from parlour.games.taboo import events, rotation
from parlour.games.taboo.commands import Result
from parlour.games.taboo.events import RELAYS
from parlour.games.taboo.state import Pause, PlayedCard, TabooStage, TabooState, Turn
from parlour.games.timer import Timer

GRACE_SECONDS = 15


def start(game: TabooState, context: Context) -> None:
    for player in game.players:
        if not player.ready:
            player.ready = True
            context.emit(player.status, RELAYS)
    _offer(game, 1, game.first_team, context)


def kick_off(game: TabooState, context: Context) -> None:
    game.stage = TabooStage.PLAYING
    game.timer.restart(context.now, game.settings.turn_seconds)
    game.teams_this_round = rotation.round_with(game, game.turn.team)
    _deal(game, context)


def resolve(game: TabooState, result: Result, context: Context) -> None:
    turn = game.turn
    assert turn.card
    played = PlayedCard(turn.card, result)
    turn.card, turn.buzzers, turn.open_buzzes = None, [], []
    if game.settings.reviews_turns:
        turn.played.append(played)
    _score(game, turn.word, played, context)
    if result == "timed-out" or not game.pile.left:
        _end_turn(game, context)
    else:
        _deal(game, context)


def correct(game: TabooState, word: int, result: Result, context: Context) -> None:
    played = game.turn.played[word - 1]
    for team in _scorers(game, played.result):
        game.scores[team - 1] -= 1
    played.result = result
    _score(game, word, played, context)


def move_on(game: TabooState, context: Context) -> None:
    if game.pile.left and not rotation.is_played_out(game):
        _offer(game, game.turn.number + 1, game.turn.team + 1, context)
    else:
        _finish(game, context)


def time_up(game: TabooState, context: Context) -> None:
    giver = game.player(game.turn.giver)
    if game.stage is TabooStage.OFFERED and giver and giver.sockets and rotation.has_guesser(game):
        # The host has skipped them. Unless that counts as their turn, the game cannot end.
        giver.turns_played += 1
    match game.stage:
        case TabooStage.PLAYING:
            resolve(game, "timed-out", context)
        case TabooStage.REVIEW:
            move_on(game, context)
        case TabooStage.OFFERED if rotation.is_played_out(game, after_grace=True):
            _finish(game, context)
        case TabooStage.OFFERED:
            _offer(game, game.turn.number, game.turn.team, context, passed_over=game.turn.giver)


def pause(game: TabooState, reason: Pause, context: Context) -> None:
    game.pause = reason
    game.timer.pause(context.now, "requested")
    left = game.timer.left if game.stage is TabooStage.PLAYING else None
    context.emit(events.GamePaused(reason.by, left), RELAYS)


def resume(game: TabooState, by: SeatId, context: Context) -> None:
    game.pause = None
    game.timer.resume(context.now)
    context.emit(events.GameResumed(by), RELAYS)
    show_card(game, context)


def show_card(game: TabooState, context: Context) -> None:
    if dealt := game.card_in_play(context.now):
        context.emit(dealt, RELAYS)


def settle(game: TabooState, context: Context) -> None:
    """After any change: start if all are ready, and start or stop waiting for an absent giver."""
    if game.stage is TabooStage.GATHERING and rotation.can_start(game):
        start(game, context)
    if game.stage is TabooStage.OFFERED:
        connected = [player.seat for player in rotation.possible_givers(game) if player.sockets]
        if not connected or game.turn.giver in connected or game.pause:
            game.timer.restart(context.now, None)
        elif game.timer.ends_at is None:
            game.timer.restart(context.now, GRACE_SECONDS)


def _offer(
    game: TabooState,
    number: int,
    from_team: int,
    context: Context,
    passed_over: SeatId | None = None,
) -> None:
    giver = rotation.next_giver(game, from_team, passed_over)
    game.stage, game.turn = TabooStage.OFFERED, Turn(number, giver.team, giver.seat)
    game.timer.restart(context.now, None)
    context.emit(events.TurnOffered(number, giver.seat), RELAYS)


def _deal(game: TabooState, context: Context) -> None:
    game.turn.word += 1
    game.turn.card = game.pile.draw(context.shelf)
    show_card(game, context)


def _scorers(game: TabooState, result: Result) -> list[int]:
    if result == "discarded":
        return [team for team in game.teams if team != game.turn.team]
    return [game.turn.team] if result == "completed" else []


def _score(game: TabooState, word: int, played: PlayedCard, context: Context) -> None:
    turn, scorers = game.turn, _scorers(game, played.result)
    for team in scorers:
        game.scores[team - 1] += 1
    resolved = events.CardResolved(
        turn.number,
        word,
        turn.team,
        turn.giver,
        played.card,
        played.result,
        scorers,
        game.scores[:],
    )
    context.emit(resolved, EVERYONE)


def _end_turn(game: TabooState, context: Context) -> None:
    if giver := game.player(game.turn.giver):
        giver.turns_played += 1
        context.emit(giver.status, RELAYS)
    if game.pause and game.pause.is_automatic:
        resume(game, game.pause.by, context)
    game.timer.restart(context.now, None)
    if game.settings.reviews_turns:
        game.stage = TabooStage.REVIEW
    else:
        move_on(game, context)


def _finish(game: TabooState, context: Context) -> None:
    game.stage, game.pause, game.timer = TabooStage.OVER, None, Timer()
    context.emit(events.GameEnded(game.winners), EVERYONE)
    if not game.settings.gathers_players:
        game.pile.remember_spent(context.shelf)
