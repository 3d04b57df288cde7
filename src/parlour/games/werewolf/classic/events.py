"""What Classic announces, and its record of moves."""

from typing import Literal

from parlour.games.ballots import Ballot
from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.classic.state import ClassicStep
from parlour.games.werewolf.outcome import Outcome
from parlour.games.werewolf.picks import HunchHeard
from parlour.games.werewolf.terms import Cause, Role, Winner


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
