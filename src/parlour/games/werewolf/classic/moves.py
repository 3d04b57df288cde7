"""Who may make which move in Classic, and what it does."""

from parlour.games import prompts
from parlour.games.interface import Actor, Context, Refusal
from parlour.games.werewolf import engine
from parlour.games.werewolf.classic import commands, flow
from parlour.games.werewolf.classic.events import MoveName
from parlour.games.werewolf.classic.state import STEP_OF_CALL, ClassicState, ClassicStep
from parlour.games.werewolf.engine.decisions import Decision, Target
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.engine.validation import require_target
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge.guesses import GuessWolves
from parlour.games.werewolf.timed import picks
from parlour.games.werewolf.timed.introduction import SkipIntroduction
from parlour.games.werewolf.timed.picks import Pick


def play(
    game: ClassicState, player: Player, actor: Actor, move: commands.ClassicMove, context: Context
) -> None:
    assert not isinstance(move, GuessWolves | SkipIntroduction)
    # A kept shot belongs to no step, so it is never late.
    prompt = game.prompt if isinstance(move, commands.Shoot) else move.prompt
    prompts.accept_answer(game, prompt, context.now)
    game.last_active_turn = game.village.turn
    step = game.step

    def record(name: MoveName, target: int | None = None, keep_turn: bool = False) -> None:
        flow.record(game, player, name, target, context, keep_turn)

    match move:
        case Pick():
            _pick(game, player, move, context)
        case commands.ConfirmRole():
            _require_step(game, player, ClassicStep.REVEAL)
            _answer(game, player, None, context)
        case commands.Vote(target=target):
            is_hunt = step is ClassicStep.WOLVES and player.is_wolf
            _require_step(game, player, step if is_hunt else ClassicStep.VOTE)
            if target is not None:
                require_target(game.village, game.rules.powers[game.village.queue[0]], target)
            elif is_hunt or not game.settings.may_abstain:
                raise Refusal("targets-required")
            if (player.position, target) not in game.answers.items():
                record("hunt" if is_hunt else "lynch", target)
            _answer(game, player, target, context)
        case commands.Inspect(target=target):
            _require_turn(game, player, Call.LOOK)
            flow.inspect(game, player, target, context)
        case commands.Heal() | commands.Poison():
            _require_turn(game, player, Call.BREW)
            # With no victim to heal, the rules refuse whoever is named.
            victim = next(iter(engine.offer(game.village, game.rules).victims), 0)
            target = victim if move.target is None else move.target
            heals = isinstance(move, commands.Heal)
            record("heal" if heals else "poison", target, move.keep_turn)
            dose = Target(target, heal=heals, poison=not heals)
            flow.decide(game, Decision([dose], keep_turn=move.keep_turn), context)
        case commands.Pass():
            if step is not ClassicStep.SHOT:
                _require_alive(player)
            if not game.holds(player, game.village.queue[0]):
                raise Refusal("not-your-turn")
            record("pass")
            flow.decide(game, None, context)
        case commands.Shoot(target=target):
            if not game.may_shoot(player):
                raise Refusal("no-shot" if game.holds(player, Call.SHOOT) else "not-your-power")
            record("shoot", target)
            flow.shoot(game, target, context)
        case commands.OpenVote():
            if not actor.is_host:
                _require_alive(player)
            if step is not ClassicStep.DISCUSSION:
                raise Refusal("not-your-turn")
            record("open-vote")
            if game.settings.majority_opens_vote and player.alive:
                _answer(game, player, None, context)
            else:
                flow.close_step(game, context)


def _pick(game: ClassicState, player: Player, move: Pick, context: Context) -> None:
    picks.record(game, player, move)
    if game.step is ClassicStep.WOLVES and player.is_wolf:
        game.answers[player.position] = picks.targets_of(game, player)[0]
    flow.close_soon_if_picked(game, context)


def _answer(game: ClassicState, player: Player, target: int | None, context: Context) -> None:
    game.answers[player.position] = target
    flow.close_step_if_answered(game, context)


def _require_turn(game: ClassicState, player: Player, call: Call) -> None:
    if player.alive and not game.holds(player, call):
        raise Refusal("not-your-power")
    _require_step(game, player, STEP_OF_CALL[call])


def _require_step(game: ClassicState, player: Player, step: ClassicStep) -> None:
    _require_alive(player)
    if game.step is not step:
        raise Refusal("not-your-turn")


def _require_alive(player: Player) -> None:
    if not player.alive:
        raise Refusal("you-are-dead")
