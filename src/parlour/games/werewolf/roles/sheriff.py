"""The sheriff is an office, not a role: elected once, and passed on at death."""

from collections.abc import Callable

from parlour.games.ballots import leaders, tallies
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine import votes
from parlour.games.werewolf.engine.plays import Decision, ExtraVotes, Kill, Outcome
from parlour.games.werewolf.engine.powers import Power, TieBreak, Weight, kills
from parlour.games.werewolf.engine.questions import Aim
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName, VoteResult
from parlour.games.werewolf.engine.village import Player, Village


def _in_office(village: Village) -> list[Player]:
    return village.marked(MarkName.SHERIFF)


def _badge_holder(village: Village) -> list[Player]:
    return [player for player in village.players if player.has(MarkName.SHERIFF)]


def is_election_due(village: Village) -> bool:
    options = village.options
    is_now = (options.election_turn, options.election_phase) == (village.turn, village.phase)
    is_owed = options.has_sheriff and Call.ELECT not in village.last_played
    return is_now and is_owed and bool(village.living())


def refuse_a_tie(village: Village, decision: Decision) -> None:
    if len(leaders(votes.totals_of(decision).elements())) > 1:
        raise Refusal("tied-election")


def elect(village: Village, play: Outcome) -> None:
    totals = votes.totals_of(play.decision)
    play.named, play.tallies = leaders(totals.elements()), tallies(totals)
    play.vote = VoteResult.ELECTED if play.named else VoteResult.NOBODY
    for winner in play.named:
        _collect_the_badge(village)
        village.players[winner].add(MarkName.SHERIFF, Cause.VOTE)


def _second_vote(village: Village, decision: Decision) -> list[ExtraVotes]:
    if not village.options.sheriff_votes_twice:
        return []
    sheriffs = [sheriff.position for sheriff in _in_office(village)]
    return [
        ExtraVotes(b.candidate, 1, Cause.SHERIFF) for b in decision.ballots if b.voter in sheriffs
    ]


def _second_hand(village: Village, decision: Decision) -> int:
    by_hand = set(votes.voters(village, Call.VOTE)) - {ballot.voter for ballot in decision.ballots}
    is_among_them = any(sheriff.position in by_hand for sheriff in _in_office(village))
    return int(village.options.sheriff_votes_twice and is_among_them)


def lead_to_outvote_him(village: Village) -> int:
    """His side is secret, so he counts against the wolves, and so does one still to be elected."""
    options = village.options
    is_to_come = options.has_sheriff and Call.ELECT not in village.last_played
    has_one = is_to_come or bool(_in_office(village))
    return has_one * (options.sheriff_votes_twice + options.sheriff_settles_ties)


def has_the_casting_vote(village: Village) -> bool:
    return village.options.sheriff_settles_ties and bool(_in_office(village))


def names_a_successor(*, unless: Callable[[Player], bool]) -> Callable[[Village, Kill], None]:
    def consequence(village: Village, death: Kill) -> None:
        is_owed = death.player.has(MarkName.SHERIFF) and not unless(death.player)
        if is_owed and Call.DELEGATE not in village.queue:
            village.interrupt(Call.DELEGATE)

    return consequence


def is_someone_else(village: Village, target: Player) -> str | None:
    return "already-sheriff" if target.has(MarkName.SHERIFF) else None


def _collect_the_badge(village: Village) -> None:
    for holder in _badge_holder(village):
        holder.remove(MarkName.SHERIFF)


def delegate(village: Village, play: Outcome) -> None:
    _collect_the_badge(village)
    for successor in play.chosen(village):
        successor.add(MarkName.SHERIFF, Cause.SHERIFF)


ELECT = votes.by_ballot(
    Power(
        call=Call.ELECT,
        source=Group.ALL,
        used_by=Village.living,
        apply=elect,
        wakes=is_election_due,
        checks=[refuse_a_tie],
        is_public=True,
        bot_picks=Aim.MOST_TRUSTED,
    ),
    may_be_skipped=False,
)
VOTES_TWICE = Weight(_second_vote, extra_hands=_second_hand)
SETTLES_THE_TIE = TieBreak(
    "sheriff",
    VoteResult.SHERIFF_SETTLES,
    lambda village: village.interrupt(Call.SETTLE),
    is_in_force=has_the_casting_vote,
)

SETTLE = Power(
    call=Call.SETTLE,
    source=Group.SHERIFF,
    used_by=_in_office,
    apply=kills(Cause.SHERIFF),
    takes=1,
    objections=[votes.only_the_tied],
    instead=Call.RUN_OFF,
    is_public=True,
)
DELEGATE = Power(
    call=Call.DELEGATE,
    source=Group.SHERIFF,
    used_by=_badge_holder,
    apply=delegate,
    takes=1,
    objections=[is_someone_else],
    is_public=True,
    bot_picks=Aim.MOST_TRUSTED,
)
