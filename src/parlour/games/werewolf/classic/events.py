"""What Classic announces, and its record of moves."""

from typing import Literal

from parlour.games.ballots import Ballot
from parlour.games.interface import Millis
from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.classic.state import ClassicStep
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.terms import Cause, Role, Winner
from parlour.games.werewolf.knowledge import pacing
from parlour.games.werewolf.timed.picks import HunchHeard


class Fallen(Message):
    player: int
    role: Role
    cause: Cause | None


class CardsDealt(Tagged):
    pass


class NightFell(Tagged):
    turn: int


class DawnBroke(Tagged):
    turn: int
    deaths: list[Fallen]
    saved: bool


class VoteOpened(Tagged):
    turn: int


class VoteCounted(Tagged):
    turn: int
    ballots: list[Ballot]
    lynched: Fallen | None


class ShotEarned(Tagged):
    hunter: int


class ShotFired(Tagged):
    victim: Fallen
    voids_votes: bool


class PlayerLeft(Tagged):
    fallen: Fallen


class GameWon(Tagged):
    winner: Winner


MoveName = Literal["hunt", "lynch", "inspect", "heal", "poison", "pass", "shoot", "open-vote"]


class MoveMade(Tagged):
    """The record of an accepted move. It is secret until the game is over."""

    turn: int
    step: ClassicStep
    actor: int
    move: MoveName
    target: int | None = None
    keep_turn: bool = False


Announcement = (
    CardsDealt
    | NightFell
    | DawnBroke
    | VoteOpened
    | VoteCounted
    | ShotEarned
    | ShotFired
    | PlayerLeft
    | GameWon
)
ClassicEvent = Announcement | MoveMade | Outcome | HunchHeard


def time_to_tell(event: Tagged) -> Millis:
    """Each death takes two lines, because its card is turned over too."""
    match event:
        case DawnBroke(_, deaths, saved):
            return pacing.LINE * (1 + max(2 * len(deaths), 1) + saved)
        case VoteCounted(_, ballots, lynched):
            return pacing.of_a_count(len(ballots)) + pacing.LINE * (2 if lynched else 1)
        case ShotFired(_, voids_votes):
            return pacing.LINE * (2 + voids_votes)
        case HunchHeard():
            return 2 * pacing.LINE
    return 0
