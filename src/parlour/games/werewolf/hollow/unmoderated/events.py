"""The events that only this mode has."""

from parlour.games.ballots import Tally
from parlour.games.structs import Tagged
from parlour.games.werewolf.hollow.news import News
from parlour.games.werewolf.outcome import Outcome
from parlour.games.werewolf.picks import HunchHeard
from parlour.games.werewolf.rulesets import NightRecord


class ElectionTied(Tagged):
    """A run-off follows the first tie. A second tie is broken at random."""

    turn: int
    tallies: list[Tally]
    drawn: int | None


UnmoderatedEvent = News | Outcome | ElectionTied | NightRecord | HunchHeard
