"""The victories of the two sides."""

from parlour.games.werewolf.terms import Side, Winner
from parlour.games.werewolf.village import Victory, Village


def no_wolves_left(village: Village) -> Victory | None:
    return None if village.wolves() else _side_wins(village, Side.VILLAGERS)


def wolves_reach_parity(village: Village) -> Victory | None:
    at_parity = 2 * len(village.wolves()) >= len(village.living())
    return _side_wins(village, Side.WEREWOLVES) if at_parity else None


def _side_wins(village: Village, side: Side) -> Victory:
    return Victory(Winner(side), [p.position for p in village.players if p.side is side])
