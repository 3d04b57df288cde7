"""What a room's season counts for each player of a finished game."""

from collections.abc import Sequence

from parlour.games.interface import Credit, SeatId
from parlour.games.werewolf.engine.village import Player, Village
from parlour.games.werewolf.knowledge.awards import Award
from parlour.games.werewolf.rulesets import CARDS


def part_of(player: Player) -> str:
    return f"own:{player.own_role.name}" if player.own_role else player.role


def credits_for(
    village: Village, seats: Sequence[SeatId], awards: Sequence[Award]
) -> dict[SeatId, Credit]:
    """The side and role are those with which the player ended the game."""
    return {
        seats[player.position]: Credit(
            "alone" if CARDS[player.role].kind == "lonely" else player.side,
            part_of(player),
            [award.title for award in awards if award.player == player.position],
        )
        for player in village.players
    }
