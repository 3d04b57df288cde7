"""The villager has no power."""

from parlour.games.werewolf.engine.cards import ANY_NUMBER, RoleCard, never
from parlour.games.werewolf.engine.terms import Role

CARD = RoleCard(
    Role.VILLAGER,
    "villager",
    "Has only a vote.",
    is_plain=True,
    most=ANY_NUMBER,
    can_turn_the_game=never,
)
