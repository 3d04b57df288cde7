"""The moves of Taboo. Each names its turn and word, so a late tap never hits the next card."""

from typing import Literal

from parlour.games.interface import SeatId
from parlour.games.structs import Tagged

Result = Literal["completed", "discarded", "timed-out", "skipped"]
"""`skipped` is a free skip, by a house rule."""


class Ready(Tagged):
    pass


class Kickoff(Tagged):
    turn: int


class TakeOver(Tagged):
    """The giver's phone has gone offline, and the turn goes on with the sender's."""

    turn: int


class _OnCard(Tagged):
    turn: int
    word: int


class Complete(_OnCard):
    pass


class Discard(_OnCard):
    pass


class Buzz(_OnCard):
    pass


class ClearBuzz(_OnCard):
    """From the giver, who acknowledges it, or from the buzzer, who withdraws it."""

    buzzer: SeatId


class ClearBuzzes(_OnCard):
    """From the giver, who acknowledges them all."""


class Correct(_OnCard):
    result: Result


class EndReview(Tagged):
    turn: int


class PauseGame(Tagged):
    pass


class ResumeGame(Tagged):
    pass


class ChangeTeam(Tagged):
    """From the host, between turns."""

    seat: SeatId
    team: int


TabooMove = (
    Ready
    | Kickoff
    | TakeOver
    | Complete
    | Discard
    | Buzz
    | ClearBuzz
    | ClearBuzzes
    | ChangeTeam
    | Correct
    | EndReview
    | PauseGame
    | ResumeGame
)
