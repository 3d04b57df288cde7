"""The dead guess who the wolves are. It changes nothing, and stays private until the end."""

from typing import Annotated

from msgspec import Meta

from parlour.games.interface import Refusal
from parlour.games.structs import Tagged
from parlour.games.werewolf.engine.village import Player, Village

Guesses = dict[int, list[int]]
"""By the position of the guesser."""


class GuessWolves(Tagged):
    players: Annotated[list[int], Meta(max_length=40)]


def own_guess(guesses: Guesses, village: Village, player: Player) -> list[int] | None:
    """`None` unless the player can guess now."""
    return None if player.alive or village.victory else guesses.get(player.position, [])


def record(guesses: Guesses, village: Village, player: Player, move: GuessWolves) -> None:
    if own_guess(guesses, village, player) is None:
        raise Refusal("not-your-turn")
    if not all(0 <= suspect < len(village.players) for suspect in move.players):
        raise Refusal("not-targetable")
    guesses[player.position] = sorted(set(move.players))
