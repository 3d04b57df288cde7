"""The last stretch of time in which nobody could make a move. Such time does not count."""

import asyncio

from parlour.clock import SECOND, Clock
from parlour.games.interface import Millis

HEARTBEAT = 2 * SECOND
"""How often a server with a running timer stores that it is alive."""
TIME_TO_RECONNECT = 5 * SECOND
_WATCH_SECONDS = 0.25


class Outages:
    def __init__(self, clock: Clock) -> None:
        self.began_at: Millis | None = None
        """Unknown after a run of version 0.1.0, which had no heartbeat."""
        self.ended_at = clock()
        self.worked_at = self.ended_at
        """When moves were last known to be possible."""
        self._clock = clock
        self._awake_at: Millis | None = None

    def note_failure(self) -> None:
        """The database has failed. Failures with no success between them are one outage."""
        self._extend(self.worked_at)

    def adopt(self, began_at: Millis | None, ended_at: Millis) -> None:
        if ended_at > self.ended_at:
            self.began_at, self.ended_at = began_at, ended_at

    async def watch_for_sleep(self) -> None:
        """A laptop's lid stops the whole process, which sees only that time has passed."""
        self._awake_at = self._clock()
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            self._notice_sleep()

    def owed(self, deadline: Millis | None, set_at: Millis) -> Millis:
        """How much to put off a deadline that was last stored at `set_at`."""
        if deadline is None:
            return 0
        self._notice_sleep()
        if set_at >= self.ended_at:
            return 0
        if self.began_at is None:
            lost = self.ended_at - set_at if deadline <= self.ended_at else 0
        else:
            lost = self.ended_at - max(self.began_at, set_at)
        return max(lost if lost > HEARTBEAT else 0, self.ended_at + TIME_TO_RECONNECT - deadline)

    def _notice_sleep(self) -> None:
        if self._awake_at is not None:
            awake_at, self._awake_at = self._awake_at, self._clock()
            if self._awake_at - awake_at > HEARTBEAT:
                self._extend(awake_at)

    def _extend(self, worked_at: Millis) -> None:
        if worked_at > self.ended_at or self.began_at is None:
            self.began_at = worked_at
        self.ended_at = self._clock()
