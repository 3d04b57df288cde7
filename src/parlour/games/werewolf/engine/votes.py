"""The village's votes: who may cast a ballot, how ballots are counted, and what a tie leads to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from parlour.games.ballots import Ballot, check_ballot, leaders, tallies
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.plays import Decision, ExtraVotes, Kill, Offer, Outcome
from parlour.games.werewolf.engine.powers import Power, TieBreak, Weight
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName, VoteResult
from parlour.games.werewolf.engine.village import Memory, Player, Village

_TIED = Memory[list[int]]("tied", [])
_LAST_VOTES_CAST = Memory[list[int]]("lastVotesCast", [])
_SPARE = -1
"""Stands for a candidate, so that a vote to spare is weighed like any other."""


def totals_of(decision: Decision) -> Counter[int]:
    totals = Counter(ballot.candidate for ballot in decision.ballots)
    for tally in decision.totals:
        totals[tally.candidate] += tally.votes
    return totals


def weigh(
    village: Village, decision: Decision, weights: Sequence[Weight]
) -> tuple[Counter[int], list[ExtraVotes]]:
    """The totals as they count, and the extra votes among them. It changes nothing."""
    totals = totals_of(decision)
    extras = [extra for weight in weights for extra in weight.adds(village, decision)]
    for extra in extras:
        totals[extra.candidate] += extra.votes
    return totals, extras


def votes_to_spare(village: Village, decision: Decision, weights: Sequence[Weight]) -> int:
    ballots = [Ballot(voter, _SPARE) for voter in decision.spare_ballots]
    return weigh(village, Decision(ballots=ballots), weights)[0][_SPARE] + decision.spare_hands


def voters(village: Village, call: Call) -> list[int]:
    living = [p.position for p in village.living() if not _is_banned(p, village.turn)]
    ghosts = [] if call is Call.ELECT else ghosts_with_a_vote(village)
    return sorted(living + ghosts) if ghosts else living


def ghosts_with_a_vote(village: Village) -> list[int]:
    if not village.options.dead_have_a_last_vote:
        return []
    ghosts = (p.position for p in village.players if not (p.alive or p.has_left))
    return [ghost for ghost in ghosts if ghost not in _LAST_VOTES_CAST.of(village)]


def _spend_last_votes(village: Village, decision: Decision) -> None:
    cast = [*(ballot.voter for ballot in decision.ballots), *decision.spare_ballots]
    spent = [voter for voter in cast if not village.players[voter].alive]
    _LAST_VOTES_CAST.set(village, _LAST_VOTES_CAST.of(village) + spent)


def _is_banned(player: Player, turn: int) -> bool:
    return any(m.name is MarkName.CANT_VOTE and m.from_turn <= turn for m in player.marks)


def has_an_unbanned_player(village: Village) -> bool:
    """A ban counts here even if it starts tomorrow."""
    return any(not player.has(MarkName.CANT_VOTE) for player in village.living())


def condemnation(
    call: Call, weights: Sequence[Weight] = (), ties: Sequence[TieBreak] = ()
) -> Power:
    def count(village: Village, play: Outcome) -> Kill | None:
        totals, play.extra_votes = weigh(village, play.decision, weights)
        play.votes_to_spare = votes_to_spare(village, play.decision, weights)
        for weight in weights:
            weight.use_up(village)
        _spend_last_votes(village, play.decision)
        play.named, play.tallies = leaders(totals.elements()), tallies(totals)
        play.vote = VoteResult.NOBODY
        if play.votes_to_spare >= max(totals.values(), default=1):
            play.vote, play.named = VoteResult.SPARED, []
        if len(play.named) == 1:
            play.vote = VoteResult.CONDEMNED
            return Kill(village.players[play.named[0]], Cause.VOTE)
        if play.named:
            _TIED.set(village, play.named)
            for rule in ties:
                if rule.is_in_force(village) and (rule.role is None or village.able(rule.role)):
                    play.vote = rule.result
                    return rule.apply(village)
        return None

    return Power(
        call=call,
        source=Group.ALL,
        used_by=Village.living,
        apply=count,
        is_public=True,
        extras=frozenset({"ballots"}),
        offers=[_offer_ballots],
        ties=ties,
        weights=weights,
    )


def _offer_ballots(village: Village, offer: Offer) -> None:
    offer.form, offer.voters = "ballots", voters(village, offer.call)
    offer.targets = [player.position for player in village.living()]


def by_ballot(power: Power, *, may_be_skipped: bool) -> Power:
    """Add the rules of a vote: one ballot each, none for oneself, and none from the banned."""

    def can_be_held(village: Village) -> bool:
        candidates, electorate = power.legal_targets(village), voters(village, power.call)
        # With fewer than two players the game is over, so the vote need not be dropped.
        is_moot = len(village.living()) < 2
        return is_moot or any(
            voter != candidate for voter in electorate for candidate in candidates
        )

    def offer_ballots(village: Village, offer: Offer) -> None:
        offer.form, offer.voters = "ballots", voters(village, offer.call)
        offer.targets = power.legal_targets(village)
        offer.may_pass = may_be_skipped and village.options.votes_may_be_skipped

    def require_a_ballot(village: Village, decision: Decision) -> None:
        is_skippable = may_be_skipped and village.options.votes_may_be_skipped
        spares = decision.spare_ballots or decision.spare_hands
        if not (decision.ballots or decision.totals or spares or is_skippable):
            raise Refusal("ballots-required")

    def check_ballots(village: Village, decision: Decision) -> None:
        electorate = set(voters(village, power.call))
        _check_ballots(decision, electorate, set(power.legal_targets(village)))
        most = len(electorate) + sum(w.extra_hands(village, decision) for w in power.weights)
        if totals_of(decision).total() + votes_to_spare(village, decision, ()) > most:
            raise Refusal("too-many-votes", most=most)

    return replace(
        power,
        is_possible=can_be_held,
        extras=power.extras | {"ballots"},
        offers=[offer_ballots],
        early_checks=[require_a_ballot],
        checks=[check_ballots, *power.checks],
    )


def _check_ballots(decision: Decision, electorate: set[int], candidates: set[int]) -> None:
    for ballot in decision.ballots:
        check_ballot(ballot, electorate, candidates)
    cast = [*(ballot.voter for ballot in decision.ballots), *decision.spare_ballots]
    if not electorate.issuperset(cast) or decision.spare_hands < 0:
        raise Refusal("cannot-vote")
    if len(set(cast)) < len(cast):
        raise Refusal("votes-twice")
    if any(tally.candidate not in candidates or tally.votes < 1 for tally in decision.totals):
        raise Refusal("not-a-candidate")


def only_the_tied(village: Village, target: Player) -> str | None:
    return None if target.position in _TIED.of(village) else "not-in-the-tie"


RUN_OFF = TieBreak("run-off", VoteResult.RUN_OFF, lambda village: village.interrupt(Call.RUN_OFF))
