"""The state of a game with a game master."""

from parlour.games.chance import Chance
from parlour.games.interface import SeatId
from parlour.games.structs import Message, Stored
from parlour.games.werewolf.clues import Clues, Rumour
from parlour.games.werewolf.guesses import Guesses
from parlour.games.werewolf.hollow.master.commands import Review
from parlour.games.werewolf.hollow.setup import HollowSettings
from parlour.games.werewolf.outcome import Outcome
from parlour.games.werewolf.terms import Call, Role
from parlour.games.werewolf.village import Victory, Village


class Undealt(Stored):
    settings: HollowSettings
    roles: list[Role]
    chance: Chance


class Forecast(Message):
    outcome: Outcome
    queue: list[Call]
    victory: Victory | None


class Poll(Message):
    id: int
    ballots: dict[int, int | None] = {}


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
    """A player left while the phones were voting."""

    @property
    def is_over(self) -> bool:
        return self.is_cancelled or bool(self.village and self.village.victory)

    def position_of(self, seat: SeatId | None) -> int | None:
        return self.seats.index(seat) if seat in self.seats else None
