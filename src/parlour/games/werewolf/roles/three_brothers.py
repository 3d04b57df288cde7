"""The three brothers meet on some nights, as long as two are left."""

from parlour.games.werewolf.calendars import Every
from parlour.games.werewolf.cards import RoleCard
from parlour.games.werewolf.clues import introduce
from parlour.games.werewolf.powers import Power
from parlour.games.werewolf.terms import Call, Role
from parlour.games.werewolf.village import Player, Village


def _living(village: Village) -> list[Player]:
    return [brother for brother in village.holders(Role.THREE_BROTHERS) if brother.alive]


MEET = Power(
    call=Call.MEET_BROTHERS,
    source=Role.THREE_BROTHERS,
    used_by=_living,
    calendar=Every(lambda options: options.brothers_interval),
    wakes=lambda village: len(village.able(Role.THREE_BROTHERS)) >= 2,
    clues=introduce("siblings"),
)

CARD = RoleCard(
    Role.THREE_BROTHERS, "villager", "They know each other.", most=3, fewest=3, best_from=15
)
