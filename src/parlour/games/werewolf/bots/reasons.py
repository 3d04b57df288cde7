"""The best reason that the public record gives for an opinion. A wolf's are as true as anyone's."""

from parlour.games.werewolf.bots.evidence import Evidence
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge.statements import Reason


def to_suspect(evidence: Evidence, speaker: int, player: int) -> Reason:
    if _is_reported(evidence, player, found_wolf=True):
        return "named-wolf"
    if evidence.is_contested(player):
        is_impossible = evidence.copies_left(evidence.claims[player]) <= 0
        return "false-claim" if is_impossible else "rival-claim"
    for vote in reversed(evidence.chronicle.votes):
        dead = [at for at, turn in evidence.chronicle.day_deaths.items() if turn == vote.turn]
        out = max(dead, key=list(vote.ballots.values()).count, default=None)
        if out in vote.ballots.values() and out in evidence.shown and player in vote.ballots:
            # It would be rich to hold against somebody what one did oneself.
            theirs, own = vote.ballots[player] == out, vote.ballots.get(speaker) == out
            if theirs != own and theirs != evidence.shown[out]:
                return "voted-out-innocent" if theirs else "spared-wolf"
    for said in evidence.chronicle.said:
        is_hostile = said.statement.kind in ("suspect", "vote") or said.statement.found_wolf
        if is_hostile and (said.speaker, said.statement.player) == (player, speaker):
            return "accused-me"
    return "hunch"


def to_trust(evidence: Evidence, player: int) -> Reason:
    if _is_reported(evidence, player, found_wolf=False):
        return "cleared"
    claim = evidence.claims.get(player, Role.VILLAGER)
    if claim is not Role.VILLAGER and not evidence.is_contested(player):
        return "sole-claim"
    choices = (vote.ballots.get(player, player) for vote in evidence.chronicle.votes)
    return "voted-for-wolf" if any(map(evidence.shown.get, choices)) else "hunch"


def _is_reported(evidence: Evidence, player: int, *, found_wolf: bool) -> bool:
    return any(
        (said.statement.player, said.statement.found_wolf) == (player, found_wolf)
        for said in evidence.findings
        if not evidence.shown.get(said.speaker)
    )
