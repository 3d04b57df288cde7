"""This API's moves as those of the timed game, refused in the order that the API gives.

It has no prompts, so a move answers whichever one is current.
"""

from parlour.api.classic.shapes import Phase
from parlour.api.classic.views import phase_of
from parlour.games import prompts
from parlour.games.interface import Audience, Refusal, TimeUp
from parlour.games.structs import Tagged
from parlour.games.werewolf.engine.plays import Decision, Target
from parlour.games.werewolf.engine.questions import Ask
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.engine.validation import validate
from parlour.games.werewolf.roles import witch
from parlour.games.werewolf.timed.moves import Answer, Pick, Shoot, TimedMove
from parlour.games.werewolf.timed.state import TimedState
from parlour.rooms import matches
from parlour.rooms.core.draft import Draft
from parlour.rooms.seats import seating

_NOBODY: Audience = "records"


class MoveMade(Tagged):
    """The API keeps a record of each accepted move, and no route returns it."""

    turn: int
    step: str
    actor: int
    move: str
    target: int | None
    keep_turn: bool


class Mover:
    """One player, for the length of one request."""

    def __init__(self, draft: Draft, user: int) -> None:
        self._draft, self._seat = draft, seating.require_seat(draft.room, user)
        self._game: TimedState = draft.state
        self._me = self._game.village.players[self._game.seats.index(self._seat.id)]
        self._turn, self._phase = self._game.village.turn, phase_of(self._game)
        if self._game.village.victory:
            raise Refusal("game-over")
        prompts.accept_answer(self._game, self._game.prompt, draft.now)

    def vote(self, target: int) -> None:
        if not self._me.alive:
            raise Refusal("dead-voter")
        if self._phase is Phase.NIGHT_WOLVES and self._me.is_wolf:
            self._pick(Call.HUNT, Call.HUNT, Target(target))
        else:
            self._require(Phase.DAY_VOTING)
            self._play(Answer(self._game.prompt, [target]))
            self._record("lynch", target)

    def inspect(self, target: int) -> None:
        self._require(Phase.NIGHT_SEER, Role.SEER)
        self._pick(Call.LOOK, Call.LOOK, Target(target))

    def heal(self, target: int | None, keep_turn: bool) -> None:
        self._require(Phase.NIGHT_WITCH, Role.WITCH)
        if target is None:  # With no victim to heal, the rules refuse whoever is named.
            target = next(iter(witch.victims(self._game.village)), 0)
        self._pick(Call.BREW, "heal", Target(target, heal=True), keep_turn)

    def poison(self, target: int, keep_turn: bool) -> None:
        self._require(Phase.NIGHT_WITCH, Role.WITCH)
        self._pick(Call.BREW, "poison", Target(target, poison=True), keep_turn)

    def skip(self) -> None:
        turns = {Role.SEER: Phase.NIGHT_SEER, Role.WITCH: Phase.NIGHT_WITCH}
        self._require(turns.get(self._me.role))
        self._pass_on_all_but(None)
        self._record("pass")

    def shoot(self, target: int) -> None:
        if self._me.role is not Role.HUNTER:
            raise Refusal("not-your-power")
        self._play(Shoot(target))
        self._record("shoot", target)

    def open_vote(self) -> None:
        is_host = self._seat.id == self._draft.room.host
        if is_host and not self._me.alive and self._phase is Phase.DAY_DISCUSSION:
            self._draft.notify(TimeUp())
        elif is_host and not self._me.alive:
            raise Refusal("not-your-turn")
        else:
            self._require(Phase.DAY_DISCUSSION)
            self._play(Answer(self._game.prompt))
        self._record("open-vote")

    def _require(self, phase: Phase | None, role: Role | None = None) -> None:
        if not self._me.alive:
            raise Refusal("you-are-dead")
        if role and self._me.role is not role:
            raise Refusal("not-your-power")
        if self._phase is not phase:
            raise Refusal("not-your-turn")

    def _pick(self, call: Call, ask: Ask, target: Target, keep_turn: bool = False) -> None:
        """The game would store a pick that cannot count, but this API refuses it."""
        game = self._game
        validate(game.village, game.rules.powers[call], Decision([target]))
        if not keep_turn:
            self._pass_on_all_but(ask)
        self._play(Pick(game.prompt, self._asks().index(ask), target.player))
        self._record(ask, target.player, keep_turn)

    def _pass_on_all_but(self, kept: Ask | None) -> None:
        prompt = self._game.prompt
        for index, ask in enumerate(self._asks()):
            if ask != kept and self._game.prompt == prompt:
                self._play(Pick(prompt, index, None))

    def _asks(self) -> list[Ask]:
        return [question.ask for question in self._game.questions[self._me.position]]

    def _play(self, move: TimedMove) -> None:
        matches.play(self._draft, self._seat, move)

    def _record(self, move: str, target: int | None = None, keep_turn: bool = False) -> None:
        if self._draft.has_game_changed():
            made = MoveMade(self._turn, self._phase, self._me.position, move, target, keep_turn)
            self._draft.context.emit(made, _NOBODY)
