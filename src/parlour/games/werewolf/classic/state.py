"""The state of a game of Classic."""

from enum import StrEnum
from functools import cache
from random import Random

from msgspec import field

from parlour.games.interface import SeatId
from parlour.games.structs import Message, Stored
from parlour.games.timer import Timer
from parlour.games.werewolf.classic.settings import ClassicSettings
from parlour.games.werewolf.engine.hooks import Ruleset
from parlour.games.werewolf.engine.tasks import Night, questions_of
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.engine.village import Player, Village
from parlour.games.werewolf.knowledge.awards import Record
from parlour.games.werewolf.knowledge.bets import BetScore
from parlour.games.werewolf.knowledge.guesses import Guesses
from parlour.games.werewolf.rulesets import CLASSIC, CLASSIC_WAITING_FOR_HUNTER, with_a_last_step
from parlour.games.werewolf.timed.introduction import Introduction
from parlour.games.werewolf.timed.timed_state import MissedTurn, SecretStep, TimedState


class ClassicStep(StrEnum):
    REVEAL = "reveal"
    WOLVES = "wolves"
    SEER = "seer"
    WITCH = "witch"
    DISCUSSION = "discussion"
    VOTE = "vote"
    SHOT = "shot"
    OVER = "over"
    HUNCH = "hunch"


NIGHT_STEPS = frozenset(
    {ClassicStep.WOLVES, ClassicStep.SEER, ClassicStep.WITCH, ClassicStep.HUNCH}
)
DAY_STEPS = frozenset({ClassicStep.DISCUSSION, ClassicStep.VOTE, ClassicStep.SHOT})
STEP_OF_CALL = {
    Call.HUNT: ClassicStep.WOLVES,
    Call.LOOK: ClassicStep.SEER,
    Call.BREW: ClassicStep.WITCH,
    Call.WAKE: ClassicStep.HUNCH,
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
    picks: dict[int, dict[int, int | None]] = {}
    is_closing: bool = False
    bet_scores: dict[int, BetScore] = {}
    missed: dict[int, MissedTurn] = {}
    introduction: Introduction | None = None
    voided: dict[int, int] = {}
    record: Record = {}

    @property
    def rules(self) -> Ruleset:
        return rules_for(self.settings)

    def secret_step(self) -> SecretStep | None:
        if self.step not in NIGHT_STEPS:
            return None
        village = self.village
        living, power = [p.position for p in village.living()], self.rules.powers[village.queue[0]]
        if self.step is ClassicStep.HUNCH:
            return SecretStep(living, 1, {}, is_hunch=True)
        questions = questions_of(Night(village, {}, {}, Random), power.tasks, power.offer(village))
        return SecretStep(living, len(power.tasks), questions, is_hunt=power.call is Call.HUNT)

    def may_shoot(self, player: Player) -> bool:
        return not (player.alive or self.is_at_rest(player) or self.village.victory)

    def holds(self, player: Player, call: Call) -> bool:
        """Whether this play is made by the player's role."""
        return player.role is self.rules.powers[call].source


def rules_for(settings: ClassicSettings) -> Ruleset:
    return _rules(settings.wait_for_hunter, settings.hunch)


@cache
def _rules(waits_for_shot: bool, has_hunch: bool) -> Ruleset:
    rules = CLASSIC_WAITING_FOR_HUNTER if waits_for_shot else CLASSIC
    return with_a_last_step(rules) if has_hunch else rules
