"""The two sisters meet on some nights."""

from parlour.games.werewolf.engine.calendars import Every
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import introduce
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.terms import Call, Role

MEET = Power(
    call=Call.MEET_SISTERS,
    source=Role.TWO_SISTERS,
    calendar=Every(lambda options: options.sisters_interval),
    wakes=lambda village: len(village.able(Role.TWO_SISTERS)) == 2,
    clues=introduce("siblings"),
)

CARD = RoleCard(
    Role.TWO_SISTERS, "villager", "They know each other.", most=2, fewest=2, best_from=12
)
