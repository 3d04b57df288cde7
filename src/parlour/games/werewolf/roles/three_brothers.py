"""The three brothers meet on some nights, as long as two are left."""

from parlour.games.werewolf.engine.calendars import Every
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import introduce
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.engine.village import Player, Village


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
