"""Votes of any game: who chose whom, and who leads."""

from collections import Counter
from collections.abc import Iterable

from parlour.games.structs import Stored


class Ballot(Stored):
    voter: int
    candidate: int


class Tally(Stored):
    candidate: int
    votes: int


def leaders(votes: Iterable[int]) -> list[int]:
    """The players with the most votes, in seating order."""
    totals = Counter(votes)
    most = max(totals.values(), default=0)
    return sorted(player for player, total in totals.items() if total == most)


def tallies(totals: Counter[int]) -> list[Tally]:
    """Most votes first."""
    return [Tally(*total) for total in sorted(totals.items(), key=lambda t: (-t[1], t[0]))]
