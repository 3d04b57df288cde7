"""Who may give which answer."""

from parlour.games import prompts
from parlour.games.interface import Actor, Context, Refusal
from parlour.games.werewolf.hollow.unmoderated import commands, flow
from parlour.games.werewolf.hollow.unmoderated.commands import Picks
from parlour.games.werewolf.hollow.unmoderated.state import RULES, UnmoderatedState
from parlour.games.werewolf.tasks import Question
from parlour.games.werewolf.village import Player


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
    check_picks(game, player.position, move.picks)
    game.last_answers[player.position] = game.village.turn
    game.answers[player.position] = move.picks
    flow.close_step_if_answered(game, context)


def check_picks(game: UnmoderatedState, position: int, picks: Picks) -> None:
    step = game.step
    if step.picks not in (None, len(picks)):
        raise Refusal("wrong-target-count", expected=step.picks or 0)
    if any(pick is not None and pick not in step.tiles for pick in picks):
        raise Refusal("not-targetable")
    if step.kind == "ballot" and position in picks:
        raise Refusal("vote-for-self")
    if step.kind == "choice" and len(set(picks)) < len(picks):
        raise Refusal("repeated-target")
    _check_secret_picks(game.questions.get(position, []), picks, step.tiles)


def _check_secret_picks(questions: list[Question], picks: Picks, tiles: list[int]) -> None:
    real = picks[: len(questions)]
    for index, (question, pick) in enumerate(zip(questions, real, strict=True)):
        if pick is None:
            open_targets = set(question.allowed).intersection(tiles).difference(real[:index])
            if open_targets and not question.may_pass:
                raise Refusal("targets-required")
        elif pick not in question.allowed:
            raise Refusal("not-allowed")
        elif pick in real[:index]:
            _, task = RULES.tasks[question.ask]
            raise Refusal(task.refusal_of_repeat)
