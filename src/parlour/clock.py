"""The one source of time: it runs evenly, whatever is done to the machine's wall clock.

All stored times are moments on this clock. It starts out equal to the wall clock, and differs
once that has been changed, so `date_of` must convert a moment that is shown as a date.
"""

import sys
import time
from bisect import bisect_right
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_EPOCH = datetime.fromtimestamp(0, UTC)


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def uptime() -> int:
    """Nobody can set it, and it goes on while the machine sleeps."""
    if sys.platform == "linux":
        nanoseconds = time.clock_gettime_ns(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":
        nanoseconds = time.clock_gettime_ns(time.CLOCK_MONOTONIC)
    else:
        nanoseconds = time.monotonic_ns()
    return nanoseconds // 1_000_000


class ClockChange(NamedTuple):
    """From this moment on, the wall clock was this much ahead."""

    moment: int
    lead: int


ClockChanges = tuple[ClockChange, ...]


class Clock:
    def __init__(
        self, wall: Callable[[], int] = wall_clock, steady: Callable[[], int] = uptime
    ) -> None:
        self._wall = wall
        self._steady = steady
        self.resume((), 0)

    def __call__(self) -> int:
        return self._origin + self._steady()

    def resume(self, changes: ClockChanges, last_moment: int) -> None:
        """Go on from an earlier run. Only the wall clock can tell how long ago that ended."""
        self.changes_at_start = self._changes = changes
        self._origin = self._wall() - self._lead - self._steady()
        self.catch_up(max(last_moment, changes[-1].moment if changes else 0))

    def catch_up(self, moment: int) -> None:
        """With a moment that is known to have passed."""
        if (behind := moment - self()) > 0:
            self._origin += behind + 1

    def changes(self) -> ClockChanges:
        """All that have been seen, up to now."""
        # Read twice, since the process may be held up in between.
        before, wall, after = self(), self._wall(), self()
        if not before - SECOND < wall - self._lead < after + SECOND:
            self._changes += (ClockChange(after, wall - after),)
        return self._changes

    def date_of(self, moment: int) -> int:
        """What the wall clock showed then. If that is still to come, it is counted from now."""
        changes = self.changes()
        known = bisect_right(changes, moment, key=lambda change: change.moment)
        shown = moment + (changes[known - 1].lead if known else 0)
        return shown if shown <= self() + self._lead else moment + self._lead

    def today(self) -> int:
        return self.date_of(self())

    @property
    def _lead(self) -> int:
        return self._changes[-1].lead if self._changes else 0


@lru_cache(64)
def iso_date(millis: int) -> str:
    moment = _EPOCH + timedelta(milliseconds=millis)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
