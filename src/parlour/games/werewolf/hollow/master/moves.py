"""What the game master's moves, and the phones', do."""

from collections import Counter

import msgspec

from parlour.games.ballots import Ballot, check_ballot
from parlour.games.interface import EVERYONE, Actor, Context, Refusal
from parlour.games.werewolf import engine, guesses
from parlour.games.werewolf.audiences import STORY
from parlour.games.werewolf.decisions import Decision
from parlour.games.werewolf.guesses import GuessWolves
from parlour.games.werewolf.hollow import news, setup
from parlour.games.werewolf.hollow.master import commands
from parlour.games.werewolf.hollow.master.state import Forecast, GameMasterState, Poll
from parlour.games.werewolf.outcome import Outcome
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW
from parlour.games.werewolf.terms import Role
from parlour.games.werewolf.village import Village


def apply(
    game: GameMasterState, actor: Actor, move: commands.GameMasterMove, context: Context
) -> None:
    if isinstance(move, commands.PhonesMove):
        _apply_from_phone(game, actor, move)
        return
    if actor.seat != game.master:
        raise Refusal("not-the-master")
    if move.prompt != game.prompt:
        raise Refusal("stale-prompt")
    match move:
        case commands.Deal():
            _deal(game, move.recorded, context)
        case commands.Propose():
            game.forecast = _forecast(_running(game), move.decision)
        case commands.Decide():
            _follow(game, engine.play(_running(game), MILLERS_HOLLOW, move.decision), context)
        case commands.Undo():
            _undo(game, move.steps, context)
        case commands.OpenPoll():
            _open_poll(game)
        case commands.Cancel():
            game.is_cancelled |= not game.is_over
        case commands.WriteReview():
            if not game.is_over:
                raise Refusal("game-running")
            game.review = move.review


def withdraw(game: GameMasterState, position: int, context: Context) -> None:
    if game.village:
        had_poll = game.poll is not None
        _follow(game, engine.withdraw(game.village, MILLERS_HOLLOW, position), context)
        game.is_poll_voided = had_poll
    elif undealt := game.undealt:
        del game.seats[position]
        game.is_cancelled = bool(setup.problems(undealt.settings, game.seats))
        if not game.is_cancelled:
            random = undealt.chance.draw()
            undealt.roles = setup.drawn_cast(undealt.settings, len(game.seats), random)
        _next_prompt(game)


def _apply_from_phone(game: GameMasterState, actor: Actor, move: commands.PhonesMove) -> None:
    position, village = game.position_of(actor.seat), _running(game)
    if position is None:
        raise Refusal("not-playing")
    if isinstance(move, commands.SeeCard):
        game.seen_card = sorted({*game.seen_card, position})
        return
    if isinstance(move, GuessWolves):
        guesses.record(game.guesses, village, village.players[position], move)
        return
    if game.poll is None or game.poll.id != move.poll:
        raise Refusal("stale-prompt")
    offer = engine.offer(village, MILLERS_HOLLOW)
    if position not in offer.voters:
        raise Refusal("cannot-vote")
    if move.candidate is not None:
        check_ballot(Ballot(position, move.candidate), offer.voters, offer.targets)
    game.poll.ballots[position] = move.candidate


def _running(game: GameMasterState) -> Village:
    if game.is_over:
        raise Refusal("game-over")
    if game.village is None:
        raise Refusal("not-dealt")
    return game.village


def _deal(game: GameMasterState, recorded: dict[int, Role], context: Context) -> None:
    undealt, positions = game.undealt, range(len(game.seats))
    if undealt is None or game.is_over:
        raise Refusal("stale-prompt")
    if any(position not in positions for position in recorded):
        raise Refusal("not-targetable")
    for role in Counter(recorded.values()) - Counter(undealt.roles):
        raise Refusal("role-not-in-cast", role=role)
    rest = list((Counter(undealt.roles) - Counter(recorded.values())).elements())
    undealt.chance.draw().shuffle(rest)
    roles = [recorded.get(position) or rest.pop() for position in positions]
    game.village = setup.seat_village(undealt.settings, game.seats, roles, undealt.chance)
    game.undealt = None
    context.emit(news.Nightfall(1), EVERYONE)
    _next_prompt(game)


def _forecast(village: Village, decision: Decision | None) -> Forecast:
    trial = msgspec.json.decode(msgspec.json.encode(village), type=Village)
    return Forecast(engine.play(trial, MILLERS_HOLLOW, decision), trial.queue, trial.victory)


def _follow(game: GameMasterState, outcome: Outcome, context: Context) -> None:
    assert game.village
    context.emit(outcome, STORY, can_be_undone=True)
    news.record_clues(game.village, MILLERS_HOLLOW, outcome, game.clues)
    news.announce(
        game.village, MILLERS_HOLLOW, outcome, game.held_rumours, context, open_ballots=True
    )
    _next_prompt(game)


def _undo(game: GameMasterState, steps: int, context: Context) -> None:
    if game.is_cancelled:
        raise Refusal("game-over")
    earlier: GameMasterState = context.rewind(steps)
    game.village, game.clues, game.held_rumours = (
        earlier.village,
        earlier.clues,
        earlier.held_rumours,
    )
    game.review = None
    _next_prompt(game)


def _open_poll(game: GameMasterState) -> None:
    if engine.offer(_running(game), MILLERS_HOLLOW).form != "ballots":
        raise Refusal("not-a-vote")
    if game.poll is None:
        game.polls_opened += 1
        game.poll, game.is_poll_voided = Poll(game.polls_opened), False


def _next_prompt(game: GameMasterState) -> None:
    game.prompt += 1
    game.forecast = game.poll = None
    game.is_poll_voided = False
