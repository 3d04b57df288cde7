"""The state of a game without a game master."""

from random import Random
from typing import Literal

from msgspec import field

from parlour.games.ballots import Ballot
from parlour.games.interface import SeatId
from parlour.games.structs import Message, Stored
from parlour.games.timer import Timer
from parlour.games.werewolf.engine.clues import Clues, Rumour
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.hooks import Ruleset
from parlour.games.werewolf.engine.tasks import Asked, Beat, Night
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.knowledge.awards import Record
from parlour.games.werewolf.knowledge.bets import BetScore
from parlour.games.werewolf.knowledge.chronicle import Chronicle
from parlour.games.werewolf.knowledge.guesses import Guesses
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW, with_a_last_step
from parlour.games.werewolf.timed.commands import Picks
from parlour.games.werewolf.timed.introduction import Introduction
from parlour.games.werewolf.timed.settings import UnmoderatedSettings
from parlour.games.werewolf.timed.timed_state import MissedTurn, SecretStep, TimedState

RULES = with_a_last_step(MILLERS_HOLLOW)


class Step(Message):
    """What is being asked of the village. All of it is public."""

    kind: Literal["reveal", "beat", "results", "burial", "discussion", "ballot", "choice", "over"]
    asked: list[int]
    call: Call | None = None
    """The public play that this step leads to."""
    tiles: list[int] = []
    """What can be picked: players, or with `is_lettered` the letters from 0."""
    is_lettered: bool = False
    picks: int | None = 0
    """How many picks make an answer. `None` is any number."""
    is_run_off: bool = False
    beat: int = 0
    beats: int = 0
    """This is beat number `beat` of tonight's `beats`."""


class UnmoderatedState(Stored, TimedState):
    settings: UnmoderatedSettings
    seats: list[SeatId]
    village: Village
    step: Step
    bots: list[int] = []
    prompt: int = 0
    timer: Timer = field(default_factory=Timer)
    answers: dict[int, Picks] = {}
    """Those of a step that takes no secret `picks`."""
    questions: Asked = {}
    """The real tasks of this step. Any pick without one is a bet."""
    planned_night: int = 0
    beats: list[Beat] = []
    beats_played: int = 0
    gathered: dict[Call, Decision] = {}
    """Decisions that wait for their place in the queue."""
    clues: Clues = {}
    held_rumours: list[Rumour] = []
    is_sign_given: bool = False
    guesses: Guesses = {}
    last_answers: dict[int, int] = {}
    """The turn of each player's latest answer."""
    last_death: int = 0
    """The turn of the latest death."""
    picks: dict[int, dict[int, int | None]] = {}
    is_closing: bool = False
    bet_scores: dict[int, BetScore] = {}
    introduction: Introduction | None = None
    missed: dict[int, MissedTurn] = {}
    voided: dict[int, int] = {}
    record: Record = {}
    chronicle: Chronicle = field(default_factory=Chronicle)
    next_word: Timer = field(default_factory=Timer)
    """Until a bot may speak."""
    quiet_bots: list[int] = []
    """Those that are quiet although the others talk. Only simulations have any."""

    @property
    def beat(self) -> Beat:
        return self.beats[self.beats_played]

    @property
    def rules(self) -> Ruleset:
        return RULES

    def secret_step(self) -> SecretStep | None:
        step = self.step
        if step.kind == "results":
            return SecretStep(
                step.asked, int(self.settings.hunch), {}, is_hunch=self.settings.hunch
            )
        if step.kind not in ("beat", "burial"):
            return None
        is_hunt = step.kind == "beat" and self.beat is Beat.HUNT
        return SecretStep(step.tiles, step.picks or 0, self.questions, step.is_lettered, is_hunt)

    @property
    def takes_picks(self) -> bool:
        return (step := self.secret_step()) is not None and step.picks > 0

    def talks(self, position: int) -> bool:
        return self.settings.bots == "talking" and position not in self.quiet_bots

    def talkers(self) -> list[int]:
        return [bot for bot in self.bots if self.talks(bot) and self.village.players[bot].alive]

    def first_picks(self) -> list[Ballot]:
        answers = sorted(self.answers.items())
        return [Ballot(by, picks[0]) for by, picks in answers if picks and picks[0] is not None]

    def has_missed_a_turn(self, position: int) -> bool:
        return self.village.turn - self.last_answers.get(position, 0) > 1

    def night(self) -> Night:
        return Night(self.village, self.gathered, self.clues, self.random_for)

    def random_for(self, purpose: str) -> Random:
        """Seeded by the step and not by a count of draws, which would depend on secrets."""
        return Random(f"{self.village.chance.seed}/{purpose}/{self.prompt}")
