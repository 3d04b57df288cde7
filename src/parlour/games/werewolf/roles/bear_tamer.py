"""The bear tamer's bear growls at dawn if a wolf sits beside him."""

from parlour.games.werewolf.terms import (
    Cause,
    MarkName,
    Role,
)
from parlour.games.werewolf.village import Village


def growls(village: Village) -> None:
    for tamer in village.able(Role.BEAR_TAMER):
        smells_tamer = tamer.is_wolf and village.options.bear_growls_at_tamer
        if smells_tamer or any(neighbour.is_wolf for neighbour in village.neighbours(tamer)):
            tamer.add(MarkName.GROWLS, Cause.BEAR_TAMER, phases=1)
