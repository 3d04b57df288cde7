"""Who may make which move in Classic, and what it does."""

from parlour.games.interface import Actor, Context, Refusal
from parlour.games.werewolf import guesses
from parlour.games.werewolf.audiences import STORY
from parlour.games.werewolf.classic import commands, flow
from parlour.games.werewolf.classic.events import MoveMade, MoveName
from parlour.games.werewolf.classic.state import ClassicState, ClassicStep, Vision
from parlour.games.werewolf.decisions import Decision, Target
from parlour.games.werewolf.guesses import GuessWolves
from parlour.games.werewolf.roles import witch
from parlour.games.werewolf.terms import Call, Role
from parlour.games.werewolf.validation import require_target
from parlour.games.werewolf.village import Player

_WHO_MAY_PASS = {
    ClassicStep.SEER: Role.SEER,
    ClassicStep.WITCH: Role.WITCH,
    ClassicStep.SHOT: Role.HUNTER,
}


def apply(game: ClassicState, actor: Actor, move: commands.ClassicMove, context: Context) -> None:
    player = game.player_at(actor.seat)
    if game.step is ClassicStep.OVER:
        raise Refusal("game-over")
    if player is None:
        raise Refusal("not-playing")
    if isinstance(move, GuessWolves):
        guesses.record(game.guesses, game.village, player, move)
        return
    # A kept shot belongs to no step, so no change of step makes it stale.
    if move.prompt != game.prompt and not isinstance(move, commands.Shoot):
        raise Refusal("stale-prompt")
    if game.timer.paused == "requested":
        raise Refusal("paused")
    game.timer.resume(context.now)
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
        self._require_turn(Role.SEER, ClassicStep.SEER)
        turn = self.village.turn
        self._record("inspect", target)
        flow.decide(self.game, Decision.of(target), self.context)
        self.game.visions.append(Vision(turn, target, self.village.players[target].role))

    def heal(self, target: int | None, keep_turn: bool) -> None:
        self._require_turn(Role.WITCH, ClassicStep.WITCH)
        if self.village.memory.life_potion_used:
            raise Refusal("life-potion-spent")
        if not (victims := witch.victims(self.village)):
            raise Refusal("not-a-victim")
        self._pour("heal", Target(victims[0] if target is None else target, heal=True), keep_turn)

    def poison(self, target: int, keep_turn: bool) -> None:
        self._require_turn(Role.WITCH, ClassicStep.WITCH)
        if self.village.memory.death_potion_used:
            raise Refusal("death-potion-spent")
        self._pour("poison", Target(target, poison=True), keep_turn)

    def do_nothing(self) -> None:
        if self.game.step is not ClassicStep.SHOT:
            self._require_alive()
        if self.player.role is not _WHO_MAY_PASS.get(self.game.step):
            raise Refusal("not-your-turn")
        self._record("pass")
        flow.decide(self.game, None, self.context)

    def shoot(self, target: int) -> None:
        self._require_role(Role.HUNTER)
        if not self.game.is_shot_owed:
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

    def _require_turn(self, role: Role, step: ClassicStep) -> None:
        self._require_alive()
        self._require_role(role)
        self._require_step(step)

    def _require_alive(self) -> None:
        if not self.player.alive:
            raise Refusal("you-are-dead")

    def _require_role(self, role: Role) -> None:
        if self.player.role is not role:
            raise Refusal("not-your-power")

    def _require_step(self, step: ClassicStep) -> None:
        if self.game.step is not step:
            raise Refusal("not-your-turn")
