"""What each player has done in a game, the awards that it earns, and what a season counts."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from parlour.games.interface import Credit, SeatId
from parlour.games.structs import Message, Stored
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.engine.village import Player, Village
from parlour.games.werewolf.knowledge.bets import BetScore
from parlour.games.werewolf.rulesets import CARDS

MOST_AWARDS = 5
_FEWEST_AWARDS = 3

Title = Literal[
    "detective", "liar", "wronged", "sharp-eye", "lucky", "first-out", "survivor", "unsuspected"
]


class Deeds(Stored):
    votes_against_wolves: int = 0
    """Cast while not a wolf."""
    votes_received: int = 0
    rescues: int = 0
    died_in: int = 0
    died_at_tick: int = 0


Record = dict[int, Deeds]
"""By position."""


class Award(Message):
    title: Title
    player: int
    count: int
    """What earned it: right bets, turns alive, votes, rescues, or the turn of a death."""


def note(record: Record, village: Village, outcome: Outcome) -> None:
    def of(player: int) -> Deeds:
        return record.setdefault(player, Deeds())

    if outcome.vote and outcome.call is not Call.ELECT:
        for tally in outcome.tallies:
            of(tally.candidate).votes_received += tally.votes
        for ballot in outcome.decision.ballots:
            voter, candidate = village.players[ballot.voter], village.players[ballot.candidate]
            if candidate.is_wolf and not voter.is_wolf:
                of(ballot.voter).votes_against_wolves += 1
    for rescued in outcome.rescued:
        of(rescued.player).rescues += 1
    for death in outcome.deaths:
        of(death.player).died_in, of(death.player).died_at_tick = outcome.turn, outcome.tick


def awards(record: Record, village: Village, bets: Mapping[int, BetScore]) -> list[Award]:
    """Secret until the game is won. Nobody gets two, unless there would be too few."""
    if not village.victory:
        return []
    earned, given = list(_earned(record, village, bets)), dict[int, Award]()
    for award in earned:
        given.setdefault(award.player, award)
    chosen = list(given.values())[:MOST_AWARDS]
    seconds = [award for award in earned if award not in chosen]
    return chosen + seconds[: max(0, _FEWEST_AWARDS - len(chosen))]


def _earned(record: Record, village: Village, bets: Mapping[int, BetScore]) -> Iterator[Award]:
    players = [player for player in village.players if not player.has_left]
    deeds = {player.position: record.get(player.position, Deeds()) for player in players}
    wolves = [player.position for player in players if player.is_wolf]
    living = [player.position for player in players if player.alive]
    last_turn = max((each.died_in for each in deeds.values()), default=0) or village.turn
    turns = {at: last_turn if at in living else each.died_in for at, each in deeds.items()}

    def best(title: Title, counts: Mapping[int, int]) -> Iterator[Award]:
        """A tie goes to whoever drew fewer votes."""
        ranked = sorted(counts, key=lambda at: (-counts[at], deeds[at].votes_received))
        return (Award(title, at, counts[at]) for at in ranked[:1] if counts[at])

    yield from best("detective", {at: bets[at].right for at in deeds if at in bets})
    yield from best("liar", {wolf: turns[wolf] for wolf in wolves})
    yield from best(
        "wronged", {at: d.votes_received for at, d in deeds.items() if at not in wolves}
    )
    yield from best("sharp-eye", {at: d.votes_against_wolves for at, d in deeds.items()})
    yield from best("lucky", {at: d.rescues for at, d in deeds.items()})
    for first in sorted(deeds.keys() - set(living), key=lambda at: deeds[at].died_at_tick)[:1]:
        yield Award("first-out", first, turns[first])
    yield from best("survivor", {at: deeds[at].votes_received for at in living})
    yield from best("unsuspected", {at: turns[at] for at in deeds if not deeds[at].votes_received})


def part_of(player: Player) -> str:
    return f"own:{player.own_role.name}" if player.own_role else player.role


def credits_for(
    record: Record, village: Village, bets: Mapping[int, BetScore], seats: Sequence[SeatId]
) -> dict[SeatId, Credit]:
    """The side and role are those with which the player ended the game."""
    earned = awards(record, village, bets)
    return {
        seats[player.position]: Credit(
            "alone" if CARDS[player.role].kind == "lonely" else player.side,
            part_of(player),
            [award.title for award in earned if award.player == player.position],
        )
        for player in village.players
    }
