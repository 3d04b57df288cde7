"""The three brothers meet on some nights, as long as two are left."""

from parlour.games.werewolf.powers import (
    Power,
    every,
)
from parlour.games.werewolf.terms import (
    Call,
    Role,
)
from parlour.games.werewolf.village import Player, Village


def _living(village: Village) -> list[Player]:
    return [brother for brother in village.holders(Role.THREE_BROTHERS) if brother.alive]


MEET = Power(
    call=Call.MEET_BROTHERS,
    actors=_living,
    is_due=every(Call.MEET_BROTHERS, lambda options: options.brothers_interval),
    wakes=lambda village: len(village.able(Role.THREE_BROTHERS)) >= 2,
)
