"""A bot's character. It keeps its voice from game to game, and the voice shows its temperament."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from parlour.games.interface import SeatId
from parlour.games.werewolf.knowledge.statements import Voice

PREJUDICE = 0.55
"""How much impressions differ. Without any, the whole table votes as one."""
FIRST_IMPRESSIONS_LAST = 4
"""Days. Then each day brings new ones, or a wolf could be safe for the whole of a long game."""
CASUAL_WITS = 0.4

# Whether each is talkative, credulous and bold.
_TRAITS: dict[Voice, tuple[bool, bool, bool]] = {
    "eager": (True, True, True),
    "dry": (False, False, False),
    "gentle": (False, True, False),
    "grand": (True, False, True),
    "hearty": (False, True, True),
    "exact": (True, False, False),
    "blunt": (False, False, True),
    "anxious": (True, True, False),
}


class Temperament(NamedTuple):
    """The first four go from 0 to 1."""

    talkative: float
    credulous: float
    bold: float
    wits: float
    """How much the public record counts for it."""
    impressions: list[float]
    """Of each player: a factor on the odds that they are a wolf."""


def voice_of(seat: SeatId) -> Voice:
    """Bots are seated one after another, so up to eight of them all differ."""
    return [*_TRAITS][seat % len(_TRAITS)]


@lru_cache(maxsize=1024)
def temperament(
    seed: str, seat: SeatId, players: int, turn: int, *, is_casual: bool
) -> Temperament:
    random = Random(f"{seed}/temperament/{seat}")
    mood = Random(f"{seed}/mood/{seat}/{max(turn, FIRST_IMPRESSIONS_LAST)}")
    impressions = [mood.lognormvariate(0, PREJUDICE) for _ in range(players)]
    talkative, credulous, bold = ((has + random.random()) / 2 for has in _TRAITS[voice_of(seat)])
    return Temperament(talkative, credulous, bold, CASUAL_WITS if is_casual else 1, impressions)
