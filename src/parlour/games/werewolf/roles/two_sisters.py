"""The two sisters meet on some nights."""

from parlour.games.werewolf.powers import (
    Power,
    able,
    every,
)
from parlour.games.werewolf.terms import (
    Call,
    Role,
)

MEET = Power(
    call=Call.MEET_SISTERS,
    actors=able(Role.TWO_SISTERS),
    is_due=every(Call.MEET_SISTERS, lambda options: options.sisters_interval),
    wakes=lambda village: len(village.able(Role.TWO_SISTERS)) == 2,
)
