"""Everybody knows from the start that the villager-villager is a villager."""

from parlour.games.werewolf.engine.cards import RoleCard, never
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Village


def shows_card(village: Village) -> None:
    for player in village.holders(Role.VILLAGER_VILLAGER):
        player.revealed = True


CARD = RoleCard(
    Role.VILLAGER_VILLAGER,
    "villager",
    "Is known to all as a villager.",
    is_plain=True,
    proves_innocence=True,
    can_turn_the_game=never,
)
