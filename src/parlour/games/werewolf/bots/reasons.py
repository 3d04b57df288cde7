"""The reasons that the public record gives for an opinion. A wolf's are as true as anyone's."""

from collections.abc import Iterator
from random import Random

from parlour.games.werewolf.bots.evidence import Evidence
from parlour.games.werewolf.bots.testimony import Grounds
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge.chronicle import Said
from parlour.games.werewolf.knowledge.statements import REPORTS, Citation

MANNER = "silent", "declined", "groundless"
"""Too slight to add to what somebody else has said."""
_SAID_BEFORE_SILENCE_SHOWS = 3
_VOTES_RECALLED = 4


def to_suspect(evidence: Evidence, speaker: int, player: int, random: Random) -> list[Grounds]:
    """Claims and reports come first, then deeds, then mere manner."""
    deeds = [*_from_ballots(evidence, speaker, player), *_from_opinions(evidence, speaker, player)]
    manner = [*_from_manner(evidence, speaker, player)]
    deeds.sort(key=lambda each: -(each.cites.turn if each.cites else 0) - 2 * random.random())
    random.shuffle(manner)
    return [*_from_testimony(evidence, speaker, player), *deeds, *manner]


def to_trust(evidence: Evidence, player: int) -> Iterator[Grounds]:
    testimony = evidence.testimony
    if testimony.lie_of(player):
        return
    for said in _reports_on(evidence, player):
        assert said.statement.power
        if said.statement.found_wolf is False or REPORTS[said.statement.power][1].clears_target:
            yield Grounds("cleared", Citation(said.statement.night, said.speaker))
    claim = testimony.claims.get(player, Role.VILLAGER)
    all_who_claim_it = {at for at, each in testimony.claims.items() if each is claim}
    if claim is not Role.VILLAGER and all_who_claim_it - evidence.shown.keys() == {player}:
        yield Grounds("sole-claim", Citation(testimony.claimed_on[player], role=claim))
    for vote in reversed(evidence.chronicle.votes):
        if evidence.shown.get(choice := vote.ballots.get(player, player)):
            yield Grounds("voted-for-wolf", Citation(vote.turn, choice))
        for voter, candidate in vote.ballots.items():
            if candidate == player and evidence.shown.get(voter):
                yield Grounds("wolf-voted-against", Citation(vote.turn, voter))


def _reports_on(evidence: Evidence, player: int) -> list[Said]:
    return [
        said
        for said in evidence.testimony.reports
        if said.statement.player == player != said.speaker and evidence.testimony.is_credible(said)
    ]


def _from_testimony(evidence: Evidence, speaker: int, player: int) -> Iterator[Grounds]:
    testimony = evidence.testimony
    if lie := testimony.lie_of(player):
        yield lie
    for said in _reports_on(evidence, player):
        if said.statement.found_wolf:
            yield Grounds("named-wolf", Citation(said.statement.night, said.speaker))
    if testimony.is_contested(player) and not lie:
        claim = testimony.claims[player]
        rivals = [at for at in testimony.claimants(claim) if at != player]
        if rivals and testimony.copies_left(claim) == 1:
            rival = speaker if speaker in rivals else rivals[0]
            yield Grounds("rival-claim", Citation(testimony.claimed_on[rival], rival, claim))


def _from_ballots(evidence: Evidence, speaker: int, player: int) -> Iterator[Grounds]:
    """It would be rich to hold against somebody what one did oneself."""
    chronicle = evidence.chronicle
    for turn in {
        vote.turn for vote in chronicle.votes[-_VOTES_RECALLED:] if player in vote.ballots
    }:
        ballots = [vote.ballots for vote in chronicle.votes if vote.turn == turn]
        theirs, own = ({each[by] for each in ballots if by in each} for by in (player, speaker))
        last = [*ballots[-1].values()]
        out = max(last, key=last.count)
        if chronicle.day_deaths.get(out) == turn and out in evidence.shown:
            if evidence.shown[out] and out in own - theirs:
                yield Grounds("spared-wolf", Citation(turn, out))
            if not evidence.shown[out] and out in theirs - own:
                yield Grounds("voted-out-innocent", Citation(turn, out))
        if speaker in theirs and player not in own:
            yield Grounds("voted-against-me", Citation(turn))
        promise, own_promise = (_promise(evidence, by, turn) for by in (player, speaker))
        if promise not in (None, speaker, *theirs) and own_promise in (None, *own):
            yield Grounds("broke-word", Citation(turn, promise))


def _promise(evidence: Evidence, player: int, turn: int) -> int | None:
    for said in reversed(evidence.chronicle.said):
        if (said.turn, said.speaker, said.statement.kind) == (turn, player, "vote"):
            return said.statement.player
    return None


def _from_opinions(evidence: Evidence, speaker: int, player: int) -> Iterator[Grounds]:
    for other, is_a_wolf in evidence.shown.items():
        if is_a_wolf and (praise := _trust(evidence, player, other)):
            if not _trust(evidence, speaker, other):
                yield Grounds("backed-wolf", Citation(praise.turn, other))
        elif not is_a_wolf and (said := evidence.opinions.get((other, player))):
            died_that_night = evidence.chronicle.dawn_deaths.get(other) == said.turn + 1
            if died_that_night and said.statement.is_an_accusation:
                yield Grounds("victim-accused", Citation(said.turn, other))


def _trust(evidence: Evidence, speaker: int, player: int) -> Said | None:
    opinion = evidence.opinions.get((speaker, player))
    return opinion if opinion and opinion.statement.kind == "trust" else None


def _from_manner(evidence: Evidence, speaker: int, player: int) -> Iterator[Grounds]:
    spoken = [said for said in evidence.chronicle.said if said.speaker == player]
    if not spoken and len(evidence.chronicle.said) >= _SAID_BEFORE_SILENCE_SHOWS:
        yield Grounds("silent")
    for said in spoken:
        statement, about = said.statement, said.statement.player
        if statement.kind == "decline" and player not in evidence.testimony.claims:
            yield Grounds("declined", Citation(said.turn))
        elif statement.is_an_accusation and about == speaker:
            yield Grounds("accused-me", Citation(said.turn))
        elif statement.kind in ("suspect", "vote") and statement.reason in (None, "hunch"):
            assert about is not None
            if not evidence.shown.get(about) and (speaker, about) not in evidence.opinions:
                yield Grounds("groundless", Citation(said.turn, about))
