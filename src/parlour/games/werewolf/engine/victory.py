"""The victories that belong to no one role."""

from collections.abc import Iterable

from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.terms import Side, Winner
from parlour.games.werewolf.engine.village import Player, Victory, Village


def won_by(winner: Winner, players: Iterable[Player]) -> Victory:
    return Victory(winner, sorted({player.position for player in players}))


def nobody_is_left(village: Village, last_play: Outcome) -> Victory | None:
    return None if village.living() else won_by(Winner.NOBODY, [])


def no_wolves_left(village: Village) -> Victory | None:
    return None if village.wolves() else _side_wins(village, Side.VILLAGERS)


def only_wolves_left(village: Village) -> Victory | None:
    only_wolves = len(village.wolves()) == len(village.living())
    return _side_wins(village, Side.WEREWOLVES) if only_wolves else None


def wolves_reach_parity(village: Village) -> Victory | None:
    at_parity = 2 * len(village.wolves()) >= len(village.living())
    return _side_wins(village, Side.WEREWOLVES) if at_parity else None


def _side_wins(village: Village, side: Side) -> Victory:
    return won_by(Winner(side), (player for player in village.players if player.side is side))
