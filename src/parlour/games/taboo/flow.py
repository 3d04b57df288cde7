"""How Taboo moves from card to card and from turn to turn."""

from parlour.games.interface import EVERYONE, Context, Millis, SeatId
from parlour.games.taboo import best_scores, events, results, rotation, rounds
from parlour.games.taboo.commands import Result
from parlour.games.taboo.events import RELAYS
from parlour.games.taboo.state import (
    PastTurn,
    Pause,
    PlayedCard,
    TabooStage,
    TabooState,
    Teammate,
    Turn,
)
from parlour.games.timer import Timer

GRACE_SECONDS = 15
LAST_CALL_SECONDS = 60
"""For a team that is still away when only its turns are left."""


def start(game: TabooState, context: Context) -> None:
    for player in game.players:
        if not player.ready:
            player.ready = True
            context.emit(player.status, RELAYS)
    _offer(game, 1, rotation.next_giver(game, game.first_team), context)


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
        _end_turn(game, context, is_whole=result == "timed-out")
    else:
        _deal(game, context)


def correct(game: TabooState, word: int, result: Result, context: Context) -> None:
    played = game.turn.played[word - 1]
    if played.result == result:
        return
    for team in _scorers(game, played.result):
        game.scores[team - 1] -= 1
    played.result = result
    _score(game, word, played, context)
    if game.past_turns:
        game.past_turns[-1].scores = game.scores[:]


def move_on(game: TabooState, context: Context) -> None:
    _offer_next(game, game.turn.number + 1, game.turn.team + 1, context)


def next_giver(game: TabooState, from_team: int, *, counting_this_turn: bool) -> Teammate | None:
    if not game.pile.left:
        return None
    if game.rounds:
        return rounds.next_giver(game, from_team, counting_this_turn=counting_this_turn)
    if rotation.is_played_out(game, counting_this_turn=counting_this_turn):
        return None
    return rotation.next_giver(game, from_team, counting_this_turn=counting_this_turn)


def time_up(game: TabooState, context: Context) -> None:
    match game.stage:
        case TabooStage.PLAYING:
            resolve(game, "timed-out", context)
        case TabooStage.REVIEW:
            move_on(game, context)
        case TabooStage.OFFERED if game.rounds:
            _withdraw_offer_in_a_round(game, context)
        case TabooStage.OFFERED:
            _withdraw_offer(game, context)


def offer_again(game: TabooState, context: Context) -> None:
    """The same turn, to whoever is due now."""
    _offer_next(game, game.turn.number, game.turn.team, context)


def _withdraw_offer_in_a_round(game: TabooState, context: Context) -> None:
    turn, giver = game.turn, game.player(game.turn.giver)
    if giver is None or not rotation.has_guesser(game):
        offer_again(game, context)
    elif game.is_here(giver):
        _skip_giver(game, giver, context)
    elif giver.missed_call:
        _finish(game, context)
    else:
        for mate in game.members(turn.team):
            mate.missed_call = not game.is_here(mate)
        offer_again(game, context)


def _skip_giver(game: TabooState, giver: Teammate, context: Context) -> None:
    """The host's doing. A team-mate gives instead, until the whole team has been skipped."""
    turn, skipped = game.turn, [*game.turn.skipped, giver.seat]
    giver.turns_played += 1
    mates = [m for m in game.members(turn.team) if game.is_here(m) and m.seat not in skipped]
    if mates and not game.settings.has_no_names:
        _offer(game, turn.number, min(mates, key=lambda mate: mate.turns_played), context)
        game.turn.skipped = skipped
    else:
        game.past_turns.append(PastTurn(turn.team, game.scores[:], "passed-up"))
        move_on(game, context)


def _withdraw_offer(game: TabooState, context: Context) -> None:
    turn, giver = game.turn, game.player(game.turn.giver)
    team = turn.team
    # Unless a turn that was skipped or slept through counts, the game cannot end.
    if (
        giver
        and rotation.has_guesser(game)
        and (game.is_here(giver) or game.settings.calls_absent_players)
    ):
        giver.turns_played += 1
        if game.is_here(giver):
            game.teams_this_round, team = rotation.round_with(game, team), team + 1
    if rotation.is_played_out(game, after_grace=True):
        _finish(game, context)
    else:
        _offer(game, turn.number, rotation.next_giver(game, team, turn.giver), context)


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
    if game.stage is not TabooStage.OFFERED:
        return
    giver = game.player(game.turn.giver)
    is_last_call = giver is not None and giver.missed_call
    due = next_giver(game, game.turn.team, counting_this_turn=False) if is_last_call else None
    if due and rounds.can_be_called(game, due):
        _offer(game, game.turn.number, due, context)
        is_last_call = False
    here = [player.seat for player in rotation.possible_givers(game) if game.is_here(player)]
    if not here or game.turn.giver in here or game.pause:
        game.timer.restart(context.now, None)
    elif game.timer.ends_at is None:
        game.timer.restart(context.now, LAST_CALL_SECONDS if is_last_call else GRACE_SECONDS)


def _offer_next(game: TabooState, number: int, from_team: int, context: Context) -> None:
    if giver := next_giver(game, from_team, counting_this_turn=False):
        _offer(game, number, giver, context)
    else:
        _finish(game, context)


def _offer(game: TabooState, number: int, giver: Teammate, context: Context) -> None:
    game.stage, game.turn = TabooStage.OFFERED, Turn(number, giver.team, giver.seat)
    game.timer.restart(context.now, None)
    context.emit(events.TurnOffered(number, giver.seat), RELAYS)


def _deal(game: TabooState, context: Context) -> None:
    card = game.pile.draw(context)
    card.disallowed = card.disallowed[: game.settings.forbidden_words]
    game.turn.word, game.turn.card = game.turn.word + 1, card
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


def _end_turn(game: TabooState, context: Context, *, is_whole: bool) -> None:
    if game.rounds:
        past = PastTurn(game.turn.team, game.scores[:], "whole" if is_whole else "out-of-cards")
        past.time = _time_played(game, context.now)
        game.past_turns.append(past)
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


def _time_played(game: TabooState, now: Millis) -> Millis:
    timer = game.timer
    left = timer.left or 0 if timer.ends_at is None else max(0, timer.ends_at - now)
    return game.settings.turn_seconds * 1000 + game.turn.extra_time - left


def _finish(game: TabooState, context: Context) -> None:
    game.stage, game.pause, game.timer = TabooStage.OVER, None, Timer()
    game.outcome = results.decide(game)
    context.emit(events.GameEnded(game.outcome.winners), EVERYONE)
    best_scores.record(game, context.shelf)
    game.pile.put_away(context)
