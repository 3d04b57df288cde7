"""The little girl spies on the wolves, and no guard can keep her safe."""

from parlour.games.werewolf.ruleset import Bite
from parlour.games.werewolf.terms import (
    Role,
)
from parlour.games.werewolf.village import Village


def is_exposed(village: Village, bite: Bite) -> bool:
    return bite.victim.role is Role.LITTLE_GIRL and not village.options.guard_covers_little_girl
