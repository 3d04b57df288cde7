"""Who may give which answer."""

from parlour.games import prompts
from parlour.games.interface import Actor, Context, Refusal
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge.statements import Speak
from parlour.games.werewolf.timed import commands, floor, flow, picks
from parlour.games.werewolf.timed import speaking as rules
from parlour.games.werewolf.timed.commands import Picks
from parlour.games.werewolf.timed.picks import Pick
from parlour.games.werewolf.timed.state import RULES, UnmoderatedState


def play(
    game: UnmoderatedState,
    player: Player,
    actor: Actor,
    move: commands.UnmoderatedMove,
    context: Context,
) -> None:
    match move:
        case commands.Answer():
            _answer(game, player, move, context)
        case Pick():
            _pick(game, player, move, context)
        case Speak():
            prompts.accept_answer(game, move.prompt, context.now)
            rules.check(game, player, move.statement)
            rules.say(game, player, move.statement, context)
            floor.wait_for_bots(game, floor.SECONDS_TO_REPLY, context)
        case commands.GiveSign():
            if not RULES.may_give_sign(game.village, player):
                raise Refusal("not-your-power")
            game.is_sign_given = move.given


def _answer(
    game: UnmoderatedState, player: Player, move: commands.Answer, context: Context
) -> None:
    prompts.accept_answer(game, move.prompt, context.now)
    if player.position not in game.step.asked:
        raise Refusal("not-your-turn" if player.alive else "you-are-dead")
    if game.takes_picks:
        raise Refusal("not-your-turn")
    check_picks(game, player.position, move.picks)
    game.last_answers[player.position] = game.village.turn
    game.answers[player.position] = move.picks
    flow.close_step_if_answered(game, context)


def _pick(game: UnmoderatedState, player: Player, move: Pick, context: Context) -> None:
    prompts.accept_answer(game, move.prompt, context.now)
    picks.record(game, player, move)
    game.last_answers[player.position] = game.village.turn
    if flow.has_quorum(game):
        picks.close_soon(game, context.now)


def check_picks(game: UnmoderatedState, position: int, given: Picks) -> None:
    step = game.step
    if step.picks not in (None, len(given)):
        raise Refusal("wrong-target-count", expected=step.picks or 0)
    if any(pick is not None and pick not in step.tiles for pick in given):
        raise Refusal("not-targetable")
    if step.kind == "ballot" and position in given:
        raise Refusal("vote-for-self")
    if step.kind == "choice" and len(set(given)) < len(given):
        raise Refusal("repeated-target")
