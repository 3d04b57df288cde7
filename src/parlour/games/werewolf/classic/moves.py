"""Who may make which move in Classic, and what it does."""

from parlour.games import prompts
from parlour.games.interface import Actor, Context, Refusal
from parlour.games.werewolf import engine
from parlour.games.werewolf.audiences import STORY
from parlour.games.werewolf.classic import commands, flow
from parlour.games.werewolf.classic.events import MoveMade, MoveName
from parlour.games.werewolf.classic.state import STEP_OF_CALL, ClassicState, ClassicStep, Vision
from parlour.games.werewolf.decisions import Decision, Target
from parlour.games.werewolf.guesses import GuessWolves
from parlour.games.werewolf.terms import Call
from parlour.games.werewolf.validation import require_target
from parlour.games.werewolf.village import Player


def play(
    game: ClassicState, player: Player, actor: Actor, move: commands.ClassicMove, context: Context
) -> None:
    assert not isinstance(move, GuessWolves)
    # A kept shot belongs to no step, so it is never late.
    prompt = game.prompt if isinstance(move, commands.Shoot) else move.prompt
    prompts.accept_answer(game, prompt, context.now)
    game.last_active_turn = game.village.turn
    mover = _Mover(game, player, context)
    match move:
        case commands.ConfirmRole():
            mover.confirm_role()
        case commands.Vote():
            mover.vote(move.target)
        case commands.Inspect():
            mover.inspect(move.target)
        case commands.Heal():
            mover.heal(move.target, move.keep_turn)
        case commands.Poison():
            mover.poison(move.target, move.keep_turn)
        case commands.Pass():
            mover.do_nothing()
        case commands.Shoot():
            mover.shoot(move.target)
        case commands.OpenVote():
            mover.open_vote(actor.is_host)


class _Mover:
    def __init__(self, game: ClassicState, player: Player, context: Context) -> None:
        self.game = game
        self.village = game.village
        self.player = player
        self.context = context

    def confirm_role(self) -> None:
        self._require_alive()
        self._require_step(ClassicStep.REVEAL)
        self._answer(None)

    def vote(self, target: int | None) -> None:
        self._require_alive()
        hunting = self.game.step is ClassicStep.WOLVES and self.player.is_wolf
        if not hunting:
            self._require_step(ClassicStep.VOTE)
        if target is not None:
            power = self.game.rules.powers[Call.HUNT if hunting else Call.VOTE]
            require_target(self.village, power, target)
        elif hunting or not self.game.settings.may_abstain:
            raise Refusal("targets-required")
        self._record("hunt" if hunting else "lynch", target)
        self._answer(target)

    def inspect(self, target: int) -> None:
        self._require_turn(Call.LOOK)
        turn = self.village.turn
        self._record("inspect", target)
        flow.decide(self.game, Decision.of(target), self.context)
        self.game.visions.append(Vision(turn, target, self.village.players[target].role))

    def heal(self, target: int | None, keep_turn: bool) -> None:
        self._require_turn(Call.BREW)
        if target is None:  # With no victim, the rules refuse whoever is named.
            target = next(iter(engine.offer(self.village, self.game.rules).victims), 0)
        self._pour("heal", Target(target, heal=True), keep_turn)

    def poison(self, target: int, keep_turn: bool) -> None:
        self._require_turn(Call.BREW)
        self._pour("poison", Target(target, poison=True), keep_turn)

    def do_nothing(self) -> None:
        if self.game.step is not ClassicStep.SHOT:
            self._require_alive()
        if not self.game.holds(self.player, self.village.queue[0]):
            raise Refusal("not-your-turn")
        self._record("pass")
        flow.decide(self.game, None, self.context)

    def shoot(self, target: int) -> None:
        self._require_power(Call.SHOOT)
        if not self.game.may_shoot(self.player):
            raise Refusal("no-shot")
        self._record("shoot", target)
        if self.game.step is ClassicStep.SHOT:
            flow.decide(self.game, Decision.of(target), self.context)
        else:
            flow.fire_kept_shot(self.game, target, self.context)

    def open_vote(self, is_host: bool) -> None:
        if not is_host:
            self._require_alive()
        self._require_step(ClassicStep.DISCUSSION)
        self._record("open-vote")
        if self.game.settings.majority_opens_vote and self.player.alive:
            self._answer(None)
        else:
            flow.close_step(self.game, self.context)

    def _pour(self, potion: MoveName, target: Target, keep_turn: bool) -> None:
        self._record(potion, target.player, keep_turn)
        flow.decide(self.game, Decision([target], keep_turn=keep_turn), self.context)

    def _answer(self, target: int | None) -> None:
        self.game.answers[self.player.position] = target
        flow.close_step_if_answered(self.game, self.context)

    def _record(self, move: MoveName, target: int | None = None, keep_turn: bool = False) -> None:
        turn, step = self.village.turn, self.game.step
        self.context.emit(
            MoveMade(turn, step, self.player.position, move, target, keep_turn), STORY
        )

    def _require_turn(self, call: Call) -> None:
        self._require_alive()
        self._require_power(call)
        self._require_step(STEP_OF_CALL[call])

    def _require_alive(self) -> None:
        if not self.player.alive:
            raise Refusal("you-are-dead")

    def _require_power(self, call: Call) -> None:
        if not self.game.holds(self.player, call):
            raise Refusal("not-your-power")

    def _require_step(self, step: ClassicStep) -> None:
        if self.game.step is not step:
            raise Refusal("not-your-turn")
