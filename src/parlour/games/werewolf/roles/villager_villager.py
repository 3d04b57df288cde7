"""Everybody knows from the start that the villager-villager is a villager."""

from parlour.games.werewolf.cards import RoleCard
from parlour.games.werewolf.terms import Role
from parlour.games.werewolf.village import Village


def shows_card(village: Village) -> None:
    for player in village.holders(Role.VILLAGER_VILLAGER):
        player.revealed = True


CARD = RoleCard(
    Role.VILLAGER_VILLAGER, "villager", "Is known to all as a villager.", proves_innocence=True
)
