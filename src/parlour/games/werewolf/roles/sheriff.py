"""The sheriff is an office, not a role: elected once, and passed on at death."""

from collections import Counter
from collections.abc import Callable

from parlour.games.interface import Refusal
from parlour.games.werewolf import votes
from parlour.games.werewolf.powers import (
    Decision,
    Effect,
    Kill,
    Power,
    kills,
)
from parlour.games.werewolf.terms import (
    Call,
    Cause,
    MarkName,
    VoteResult,
)
from parlour.games.werewolf.village import Player, Village


def _in_office(village: Village) -> list[Player]:
    return village.marked(MarkName.SHERIFF)


def _badge_holder(village: Village) -> list[Player]:
    return [player for player in village.players if player.has(MarkName.SHERIFF)]


def is_election_due(village: Village) -> bool:
    options = village.options
    is_now = (options.election_turn, options.election_phase) == (village.turn, village.phase)
    return options.has_sheriff and is_now and Call.ELECT not in village.last_played


def refuse_a_tie(village: Village, decision: Decision) -> None:
    if len(votes.leaders(votes.totals_of(decision).elements())) > 1:
        raise Refusal("tied-election")


def elect(village: Village, decision: Decision) -> Effect:
    totals = votes.totals_of(decision)
    for winner in (elected := votes.leaders(totals.elements())):
        village.players[winner].add(MarkName.SHERIFF, Cause.VOTE)
    result = VoteResult.ELECTED if elected else VoteResult.NOBODY
    return Effect(named=elected, vote=result, tallies=votes.tallies(totals))


def votes_twice(village: Village, decision: Decision, totals: Counter[int]) -> None:
    if village.options.sheriff_votes_twice:
        for sheriff in _in_office(village):
            totals.update(b.candidate for b in decision.ballots if b.voter == sheriff.position)


def settles_the_tie(village: Village) -> Effect | None:
    if village.options.sheriff_settles_ties and _in_office(village):
        village.interrupt(Call.SETTLE)
        return Effect(vote=VoteResult.SHERIFF_SETTLES)
    return None


def names_a_successor(*, unless: Callable[[Player], bool]) -> Callable[[Village, Kill], None]:
    def consequence(village: Village, death: Kill) -> None:
        is_owed = death.player.has(MarkName.SHERIFF) and not unless(death.player)
        if is_owed and Call.DELEGATE not in village.queue:
            village.interrupt(Call.DELEGATE)

    return consequence


def is_someone_else(village: Village, target: Player) -> str | None:
    return "already-sheriff" if target.has(MarkName.SHERIFF) else None


def delegate(village: Village, decision: Decision) -> None:
    for holder in _badge_holder(village):
        holder.remove(MarkName.SHERIFF)
    for successor in decision.chosen(village):
        successor.add(MarkName.SHERIFF, Cause.SHERIFF)


ELECT = votes.by_ballot(
    Power(
        call=Call.ELECT,
        actors=Village.living,
        apply=elect,
        is_due=is_election_due,
        checks=[refuse_a_tie],
    ),
    may_be_skipped=False,
)
SETTLE = Power(
    call=Call.SETTLE,
    actors=_in_office,
    apply=kills(Cause.SHERIFF),
    takes=1,
    objections=[votes.only_the_tied],
)
DELEGATE = Power(
    call=Call.DELEGATE, actors=_badge_holder, apply=delegate, takes=1, objections=[is_someone_else]
)
