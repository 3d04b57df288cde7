"""The events that only this mode has."""

from parlour.games.ballots import Tally
from parlour.games.interface import Millis
from parlour.games.structs import Tagged
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.knowledge import news, pacing
from parlour.games.werewolf.knowledge.news import News
from parlour.games.werewolf.knowledge.statements import Lied, Spoke
from parlour.games.werewolf.rulesets import NightRecord


class HunchHeard(Tagged):
    """Whom everybody, wolves too, suspected at the end of the night."""

    turn: int
    tallies: list[Tally]


class Nominated(Tagged):
    turn: int
    nominator: int
    nominee: int
    accuses: bool


class SkippedToTheEnd(Tagged):
    """The bots have played out the rest at once. Nobody needs to hear it as news."""


class VoteOpened(Tagged):
    """A discussion has ended."""

    turn: int


class VotesVoided(Tagged):
    """A kept shot has hit this player in the middle of a vote by day."""

    player: int


class ElectionTied(Tagged):
    """A run-off follows the first tie. A second tie is broken at random."""

    turn: int
    tallies: list[Tally]
    drawn: int | None


PublicEvent = (
    News
    | Nominated
    | SkippedToTheEnd
    | HunchHeard
    | VoteOpened
    | VotesVoided
    | ElectionTied
    | Spoke
)
TimedEvent = PublicEvent | Outcome | NightRecord | Lied


def time_to_tell(event: Tagged) -> Millis:
    match event:
        case ElectionTied():
            return pacing.LONG_LINE
        case VotesVoided():
            return pacing.LINE
        case HunchHeard():
            return pacing.HUNCH
    return news.time_to_tell(event)
