"""The state of a game with a game master."""

from parlour.games.chance import Chance
from parlour.games.interface import Refusal, SeatId
from parlour.games.structs import Message, Stored
from parlour.games.timer import Timer
from parlour.games.werewolf.engine.clues import Clues, Rumour
from parlour.games.werewolf.engine.corrections import Correction
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Call, Phase, Role
from parlour.games.werewolf.engine.village import Victory, Village
from parlour.games.werewolf.knowledge.awards import Record
from parlour.games.werewolf.knowledge.guesses import Guesses
from parlour.games.werewolf.master.changes import Change
from parlour.games.werewolf.master.commands import Cue, MastersCall, Review
from parlour.games.werewolf.master.settings import MasterSettings


class Undealt(Stored):
    settings: MasterSettings
    roles: list[Role]
    chance: Chance
    is_second_try: bool = False
    full_table: tuple[list[SeatId], list[Role]] | None = None
    """The seats and the cast from before somebody left, in case they come back."""


class Forecast(Message):
    outcome: Outcome
    queue: list[Call]
    victory: Victory | None
    dummies: list[Call] = []
    """If it ends the night: the calls to make for show before confirming."""
    keeps_entries: bool = False
    """For a correction: the same play waits afterwards, with what has been entered for it."""
    changes: list[Change] = []
    next: MastersCall | None = None


class UndoForecast(Message):
    steps: int
    turn: int
    phase: Phase
    next: MastersCall | None
    changes: list[Change]
    mended_again: list[Outcome]
    victory: Victory | None


class MendedCard(Stored):
    tick: int
    correction: Correction


class Poll(Message):
    id: int
    ballots: dict[int, int | None] = {}
    is_open: bool = True
    """Until the phones are asked, it holds only what the master has entered."""
    hands: list[int | None] = []
    """In the order in which the master has counted them. `None` is a hand to spare the accused."""


class GameMasterState(Stored):
    master: SeatId
    seats: list[SeatId]
    undealt: Undealt | None = None
    village: Village | None = None
    clues: Clues = {}
    held_rumours: list[Rumour] = []
    prompt: int = 1
    """Private to the master, because it counts the night's plays."""
    forecast: Forecast | None = None
    poll: Poll | None = None
    polls_opened: int = 0
    seen_card: list[int] = []
    guesses: Guesses = {}
    is_cancelled: bool = False
    review: Review | None = None
    is_poll_voided: bool = False
    """The voters or the candidates changed while the phones were voting."""
    question: int = 0
    """Like `prompt`, but it stays the same while what has been entered for a play still fits."""
    is_handing_out: bool = False
    timer: Timer | None = None
    gone: list[SeatId] = []
    """The seats that have left the room since the deal."""
    needs_new_cast: bool = False
    """A player left before the deal, and the cast no longer fits."""
    record: Record = {}
    accused: list[int] = []
    speaker: int | None = None
    """Who has the floor while the timer is shown."""
    mended: list[MendedCard] = []
    undo_forecast: UndoForecast | None = None
    deals: int = 0
    cue: Cue | None = None
    cues_given: int = 0
    is_on_a_call: bool = False

    @property
    def is_over(self) -> bool:
        return self.is_cancelled or bool(self.village and self.village.victory)

    def running_village(self) -> Village:
        if self.is_over:
            raise Refusal("game-over")
        if self.village is None:
            raise Refusal("not-dealt")
        return self.village

    def dealt_village(self) -> Village:
        """Also once it has been won, because the victory itself may be the mistake."""
        return self.village if self.village and not self.is_cancelled else self.running_village()

    def next_question(self) -> None:
        self.prompt, self.question = self.prompt + 1, self.question + 1
        self.forecast = self.undo_forecast = self.poll = None
        self.is_poll_voided, self.accused = False, []

    def position_of(self, seat: SeatId | None) -> int | None:
        return self.seats.index(seat) if seat in self.seats else None
