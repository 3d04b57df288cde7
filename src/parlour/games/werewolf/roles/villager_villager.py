"""Everybody knows from the start that the villager-villager is a villager."""

from parlour.games.werewolf.terms import (
    Role,
)
from parlour.games.werewolf.village import Village


def shows_card(village: Village) -> None:
    for player in village.holders(Role.VILLAGER_VILLAGER):
        player.revealed = True
