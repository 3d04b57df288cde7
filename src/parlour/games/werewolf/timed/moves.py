"""The moves of a timed game, and who may make them. Players are named by position."""

from typing import Annotated

from msgspec import Meta

from parlour.games import prompts
from parlour.games.interface import Actor, Context, Refusal
from parlour.games.structs import Tagged
from parlour.games.werewolf.casting.composition import MOST_PLAYERS
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge import guesses
from parlour.games.werewolf.knowledge.guesses import GuessWolves
from parlour.games.werewolf.knowledge.statements import Statement
from parlour.games.werewolf.knowledge.timed_view import Picks, Step
from parlour.games.werewolf.timed import bot_turns, flow, speaking, trials
from parlour.games.werewolf.timed.night import picks
from parlour.games.werewolf.timed.state import TimedState


class Answer(Tagged):
    """Replaces any earlier answer. In a secret step it has no picks, and means "done"."""

    prompt: int
    picks: Annotated[Picks, Meta(max_length=MOST_PLAYERS)] = []


class Pick(Tagged):
    """Makes or replaces one pick of a secret step. No tile is "nobody"."""

    prompt: int
    index: Annotated[int, Meta(ge=0)]
    tile: int | None


class Speak(Tagged):
    prompt: int
    statement: Statement


class Nominate(Tagged):
    prompt: int
    player: int


class PredictVote(Tagged):
    """A dead player says who will be voted out today. No player is "nobody"."""

    player: int | None


class GiveSign(Tagged):
    """The judge's secret sign: one more vote is to follow the next one."""

    given: bool


class Shoot(Tagged):
    """A shot that the game has not waited for. It belongs to no step, so it is never late."""

    target: int


class SkipIntroduction(Tagged):
    """The host ends it for everyone. Once it is over, this does nothing."""


TimedMove = (
    Answer
    | Pick
    | Speak
    | Nominate
    | PredictVote
    | GiveSign
    | Shoot
    | GuessWolves
    | SkipIntroduction
)


def play(game: TimedState, actor: Actor, move: TimedMove, context: Context) -> None:
    if game.village.victory:
        raise Refusal("game-over")
    if isinstance(move, SkipIntroduction):
        _skip_introduction(game, actor, context)
        return
    if (player := game.player_at(actor.seat)) is None:
        raise Refusal("not-playing")
    if isinstance(move, Answer | Pick | Speak | Nominate | Shoot):
        prompt = game.prompt if isinstance(move, Shoot) else move.prompt
        prompts.accept_answer(game, prompt, context.now)
    match move:
        case Answer():
            _answer(game, player, move.picks, context)
        case Pick():
            _pick(game, player.position, move, context)
        case Speak():
            speaking.check(game, player, move.statement)
            speaking.say(game, player, move.statement, context)
            bot_turns.wait_for_bots(game, bot_turns.SECONDS_TO_REPLY, context)
        case Nominate():
            speeches = trials.nominate(game, player.position, move.player, context)
            game.last_answers[player.position] = game.village.turn
            bot_turns.wait_for_bots(game, bot_turns.SECONDS_TO_REPLY, context)
            flow.hold_a_trial(game, speeches, context)
        case PredictVote():
            if player.alive or not game.may_predict:
                raise Refusal("not-your-turn")
            if move.player not in (None, *game.living()):
                raise Refusal("not-targetable")
            game.predictions.today[player.position] = move.player
        case GiveSign():
            if not game.rules.may_give_sign(game.village, player):
                raise Refusal("not-your-power")
            game.is_sign_given = move.given
        case Shoot():
            if not game.has_kept_a_shot(player):
                raise Refusal("no-shot")
            flow.fire_a_kept_shot(game, move.target, context)
        case GuessWolves():
            guesses.record(game.guesses, game.village, player, move)


def check_answer(step: Step, position: int, given: Picks) -> None:
    if step.kind == "ballot" and not given:
        return  # It abstains, also where "nobody" would be a vote to spare.
    if step.picks not in (None, len(given)):
        raise Refusal("wrong-target-count", expected=step.picks or 0)
    if any(pick is not None and pick not in step.tiles for pick in given):
        raise Refusal("not-targetable")
    if step.kind == "ballot" and position in given and not step.may_vote_for_oneself:
        raise Refusal("vote-for-self")
    if step.kind == "candidacy" and given not in ([position], [None]):
        raise Refusal("not-targetable")
    if step.kind == "choice" and len(set(given)) < len(given):
        raise Refusal("repeated-target")


def _answer(game: TimedState, player: Player, given: Picks, context: Context) -> None:
    step, position = game.step, player.position
    if position not in step.asked:
        raise Refusal("not-your-turn" if player.alive else "you-are-dead")
    if step.called:
        raise Refusal("not-your-turn")
    if not game.takes_picks:
        check_answer(step, position, given)
    elif given:
        raise Refusal("wrong-target-count", expected=0)
    abstains = None in given or (step.kind == "ballot" and not given)
    if abstains and player.alive and not step.may_abstain and step.tiles != [position]:
        raise Refusal("targets-required")
    game.last_answers[position] = game.village.turn
    game.answers[position] = given
    flow.close_step_if_answered(game, context)


def _pick(game: TimedState, player: int, move: Pick, context: Context) -> None:
    picks.record(game, player, move.index, move.tile)
    game.last_answers[player] = game.village.turn
    if game.step.called:
        _follow_a_called_pick(game, player, move.index, context)


def _follow_a_called_pick(game: TimedState, player: int, index: int, context: Context) -> None:
    """A finding is shown within the call. A potion may be poured while the other is still open."""
    pick = picks.of(game, player)[index]
    assert pick.question
    power = game.rules.asks[pick.question.ask]
    keeps_turn = "keep_turn" in game.rules.powers[power.call].extras
    if flow.has_quorum(game):
        flow.close_step(game, context)
    elif pick.target is not None and (keeps_turn or (power.report and power.report.finds)):
        flow.play_within_the_call(game, power.call, context, keeps_turn)


def _skip_introduction(game: TimedState, actor: Actor, context: Context) -> None:
    if not actor.is_host:
        raise Refusal("not-host")
    if game.introduction:
        game.timer.extend(-game.introduction.left(context.now))
        game.introduction = None
