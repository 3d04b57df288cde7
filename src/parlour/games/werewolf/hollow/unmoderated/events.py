"""The events that only this mode has."""

from parlour.games.structs import Tagged
from parlour.games.werewolf.hollow.news import News
from parlour.games.werewolf.outcome import Outcome
from parlour.games.werewolf.powers import Ballot, Tally


class ElectionTied(Tagged):
    """A run-off follows the first tie, and a lot settles the second."""

    turn: int
    tallies: list[Tally]
    drawn: int | None


class PackVoted(Tagged):
    """Secret until the end."""

    turn: int
    ballots: list[Ballot]


class GirlPeeked(Tagged):
    """Secret until the end."""

    turn: int
    girl: int
    glimpsed: list[int]
    was_seen: bool


UnmoderatedEvent = News | Outcome | ElectionTied | PackVoted | GirlPeeked
