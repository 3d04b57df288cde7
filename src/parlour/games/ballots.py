"""Votes of any game: who chose whom, and who leads."""

from collections import Counter
from collections.abc import Collection, Iterable

from parlour.games.interface import Refusal
from parlour.games.structs import Stored


class Ballot(Stored):
    voter: int
    candidate: int


class Tally(Stored):
    candidate: int
    votes: int


def check_ballot(ballot: Ballot, voters: Collection[int], candidates: Collection[int]) -> None:
    if ballot.voter == ballot.candidate:
        raise Refusal("vote-for-self")
    if ballot.voter not in voters:
        raise Refusal("cannot-vote")
    if ballot.candidate not in candidates:
        raise Refusal("not-a-candidate")


def leaders(votes: Iterable[int]) -> list[int]:
    """The players with the most votes, in seating order."""
    totals = Counter(votes)
    most = max(totals.values(), default=0)
    return sorted(player for player, total in totals.items() if total == most)


def tallies(totals: Counter[int]) -> list[Tally]:
    """Most votes first."""
    return [Tally(*total) for total in sorted(totals.items(), key=lambda t: (-t[1], t[0]))]
