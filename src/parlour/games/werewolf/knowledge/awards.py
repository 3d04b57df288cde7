"""What each player has done in a game, the awards that it earns, and what a season counts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from parlour.games.interface import Credit, SeatId
from parlour.games.structs import Message, Stored
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.engine.village import Player, Village
from parlour.games.werewolf.knowledge.bets import BetScore
from parlour.games.werewolf.knowledge.predictions import GhostScore
from parlour.games.werewolf.rulesets import CARDS

MOST_AWARDS = 5
_ENOUGH_AWARDS = 3

Title = Literal[
    "oracle",
    "detective",
    "liar",
    "wronged",
    "sharp-eye",
    "lucky",
    "first-out",
    "survivor",
    "unsuspected",
]


class Deeds(Stored):
    votes_against_wolves: int = 0
    """Cast while not a wolf."""
    votes_received: int = 0
    rescues: int = 0
    died_in: int = 0
    died_at_tick: int = 0
    died_after: int = 0
    """How many others the same play had killed by then."""
    votes_faced: int = 0
    """The village's votes in which they could have been voted out."""
    ghost_points: int = 0


Record = dict[int, Deeds]
"""By position."""


class Award(Message):
    title: Title
    player: int
    count: int
    """What earned it: bets, points, votes, rescues, votes sat through, or the last turn alive."""


def note(
    record: Record, village: Village, outcome: Outcome, ghosts: Iterable[GhostScore] = ()
) -> None:
    def of(player: int) -> Deeds:
        return record.setdefault(player, Deeds())

    def was_wolf(player: int) -> bool:
        return village.players[player].is_wolf and player not in outcome.turned

    dead = [death.player for death in outcome.deaths]
    if outcome.vote and outcome.tallies and outcome.call is not Call.ELECT:
        for player in [*(living.position for living in village.living()), *dead]:
            of(player).votes_faced += 1
        for tally in outcome.tallies:
            of(tally.candidate).votes_received += tally.votes
        for ballot in outcome.decision.ballots:
            if was_wolf(ballot.candidate) and not was_wolf(ballot.voter):
                of(ballot.voter).votes_against_wolves += 1
    for ghost in ghosts:
        of(ghost.player).ghost_points = ghost.points
    for rescued in outcome.rescued:
        of(rescued.player).rescues += rescued.player not in dead
    for earlier, deeds in enumerate(map(of, dead)):
        deeds.died_in, deeds.died_at_tick, deeds.died_after = outcome.turn, outcome.tick, earlier


def awards(record: Record, village: Village, bets: Mapping[int, BetScore]) -> list[Award]:
    """Secret until the game is won. Nobody gets two, unless there would be too few."""
    if not village.victory:
        return []
    earned, given = list(_earned(record, village, bets)), dict[int, Award]()
    for award in earned:
        given.setdefault(award.player, award)
    chosen = list(given.values())[:MOST_AWARDS]
    seconds = [award for award in earned if award not in chosen]
    return chosen + seconds[: max(0, _ENOUGH_AWARDS - len(chosen))]


def _earned(record: Record, village: Village, bets: Mapping[int, BetScore]) -> Iterator[Award]:
    deeds = {player.position: record.get(player.position, Deeds()) for player in village.players}
    wolves = [player.position for player in village.players if player.is_wolf]
    living = [player.position for player in village.living()]
    gone = [player.position for player in village.players if player.has_left]
    last_turn = max((each.died_in for each in deeds.values()), default=0) or village.turn
    turns = {at: last_turn if at in living else each.died_in for at, each in deeds.items()}
    votes = {at: each.votes_received for at, each in deeds.items()}
    dead = sorted(
        deeds.keys() - set(living), key=lambda at: (deeds[at].died_at_tick, deeds[at].died_after)
    )

    def one_of(title: Title, equals: Sequence[int], counts: Mapping[int, int]) -> Iterator[Award]:
        """A tie goes to whoever drew fewer votes. Nobody stands in for a winner who has left."""
        here = sorted((at for at in equals if at not in gone), key=votes.__getitem__)
        return (Award(title, at, counts[at]) for at in here[:1])

    def best(title: Title, counts: Mapping[int, int]) -> Iterator[Award]:
        most = max(counts.values(), default=0)
        return one_of(title, [at for at in counts if counts[at] == most > 0], counts)

    last_wolves = [at for at in wolves if at in living] or [at for at in dead if at in wolves][-1:]
    yield from best("detective", {at: bets[at].right for at in deeds if at in bets})
    yield from best("oracle", {at: d.ghost_points for at, d in deeds.items()})
    yield from one_of("liar", last_wolves, turns)
    yield from best("wronged", {at: votes[at] for at in deeds if at not in wolves})
    yield from best("sharp-eye", {at: d.votes_against_wolves for at, d in deeds.items()})
    yield from best("lucky", {at: d.rescues for at, d in deeds.items()})
    yield from one_of("first-out", [at for at in dead if at not in gone][:1], turns)
    yield from best("survivor", {at: votes[at] for at in living})
    yield from best("unsuspected", {at: d.votes_faced for at, d in deeds.items() if not votes[at]})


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
