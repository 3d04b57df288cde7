"""The state of a game of Classic."""

from enum import StrEnum

from msgspec import field

from parlour.games.interface import SeatId
from parlour.games.structs import Message, Stored
from parlour.games.timer import Timer
from parlour.games.werewolf.classic.settings import ClassicSettings
from parlour.games.werewolf.guesses import Guesses
from parlour.games.werewolf.hooks import Ruleset
from parlour.games.werewolf.rulesets import CLASSIC, CLASSIC_WAITING_FOR_HUNTER
from parlour.games.werewolf.terms import Call, Role
from parlour.games.werewolf.timed import TimedState
from parlour.games.werewolf.village import Player, Village


class ClassicStep(StrEnum):
    REVEAL = "reveal"
    WOLVES = "wolves"
    SEER = "seer"
    WITCH = "witch"
    DISCUSSION = "discussion"
    VOTE = "vote"
    SHOT = "shot"
    OVER = "over"


NIGHT_STEPS = frozenset({ClassicStep.WOLVES, ClassicStep.SEER, ClassicStep.WITCH})
DAY_STEPS = frozenset({ClassicStep.DISCUSSION, ClassicStep.VOTE, ClassicStep.SHOT})
STEP_OF_CALL = {
    Call.HUNT: ClassicStep.WOLVES,
    Call.LOOK: ClassicStep.SEER,
    Call.BREW: ClassicStep.WITCH,
    Call.VOTE: ClassicStep.DISCUSSION,
    Call.SHOOT: ClassicStep.SHOT,
}


class Vision(Message):
    turn: int
    player: int
    role: Role


class ClassicState(Stored, TimedState):
    settings: ClassicSettings
    seats: list[SeatId]
    """The room's seat of each player, by position."""
    village: Village
    step: ClassicStep = ClassicStep.REVEAL
    prompt: int = 0
    timer: Timer = field(default_factory=Timer)
    answers: dict[int, int | None] = {}
    """Who has answered in this step, and the target of their vote if it has one."""
    visions: list[Vision] = []
    guesses: Guesses = {}
    last_active_turn: int = 0

    @property
    def rules(self) -> Ruleset:
        return CLASSIC_WAITING_FOR_HUNTER if self.settings.wait_for_hunter else CLASSIC

    def may_shoot(self, player: Player) -> bool:
        return not (player.alive or self.is_at_rest(player) or self.village.victory)

    def holds(self, player: Player, call: Call) -> bool:
        """Whether this play is made by the player's role."""
        return player.role is self.rules.powers[call].source
