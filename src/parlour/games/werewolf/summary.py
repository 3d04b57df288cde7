"""A timed game of Werewolf in the few facts that a room needs."""

from collections.abc import Sequence

from parlour.games.interface import SeatId, Summary
from parlour.games.timer import Timer
from parlour.games.werewolf.village import Village


def summary(village: Village, seats: Sequence[SeatId], step: int, timer: Timer) -> Summary:
    if village.victory:
        return Summary(True, [seats[position] for position in village.victory.players], seats)
    return Summary(step=step, is_paused=timer.paused is not None, is_timed=timer.length is not None)
