"""Whoever has no power to use at night places a bet instead. Bets are scored at the end."""

from collections.abc import Callable
from enum import StrEnum

from parlour.games.structs import Message
from parlour.games.werewolf.engine.village import Player, Village
from parlour.games.werewolf.rulesets import CARDS

YES, NO = 0, 1


class Bet(StrEnum):
    WOLF = "wolf"
    INNOCENT = "innocent"
    ATTACKED = "attacked"
    POWER = "power"
    PLAIN = "plain"
    NEIGHBOUR = "neighbour"
    """Whether the next living player has a special role. It is answered with a letter."""


class BetScore(Message):
    player: int
    right: int = 0
    made: int = 0


def bet_about_players(bettor: Player, number: int, *, is_hunt: bool) -> Bet:
    """Wolves know the wolves and the victim, so they bet on who has a special role."""
    if bettor.is_wolf:
        return (Bet.POWER, Bet.PLAIN)[number % 2]
    return Bet.ATTACKED if is_hunt else (Bet.WOLF, Bet.INNOCENT)[number % 2]


def choices(bet: Bet, bettor: Player, tiles: list[int]) -> list[int]:
    """Everybody knows their own side, but may well expect to be attacked."""
    if bet is Bet.NEIGHBOUR:
        return [YES, NO]
    return [tile for tile in tiles if bet is Bet.ATTACKED or tile != bettor.position]


def right_answers(
    bet: Bet, bettor: Player, tiles: list[int], village: Village, prey: list[int]
) -> list[int | None]:
    """If no tile is right, "nobody" is."""
    if bet is Bet.NEIGHBOUR:
        return [YES if any(map(_has_power, village.left_of(bettor)[:1])) else NO]
    tests: dict[Bet, Callable[[Player], bool]] = {
        Bet.WOLF: lambda player: player.is_wolf,
        Bet.INNOCENT: lambda player: not player.is_wolf,
        Bet.ATTACKED: lambda player: player.position in prey,
        Bet.POWER: _has_power,
        Bet.PLAIN: lambda player: not (player.is_wolf or _has_power(player)),
    }
    return [tile for tile in choices(bet, bettor, tiles) if tests[bet](village.players[tile])] or [
        None
    ]


def _has_power(player: Player) -> bool:
    return not player.is_wolf and not CARDS[player.role].is_plain
