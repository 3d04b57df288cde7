"""The village's vote."""

from collections import Counter
from collections.abc import Iterable

from parlour.games.werewolf.powers import Decision, Effect, Kill, Power
from parlour.games.werewolf.terms import Call, Cause, VoteResult
from parlour.games.werewolf.village import Village


def leaders(votes: Iterable[int]) -> list[int]:
    """The players with the most votes, in seating order."""
    totals = Counter(votes)
    most = max(totals.values(), default=0)
    return sorted(player for player, total in totals.items() if total == most)


def count(village: Village, decision: Decision) -> Effect:
    nominees = leaders(ballot.candidate for ballot in decision.ballots)
    if len(nominees) == 1:
        return Effect(
            Kill(village.players[nominees[0]], Cause.VOTE), nominees, VoteResult.CONDEMNED
        )
    return Effect(None, nominees, VoteResult.NOBODY)


VOTE = Power(call=Call.VOTE, actors=Village.living, apply=count)
