"""The countdown of a game's current step."""

from typing import Literal

from parlour.games.interface import Millis, MoreTime, Notice, PauseChanged
from parlour.games.structs import Message

Pause = Literal["requested", "idle", "narrator"]


class Timer(Message):
    """Runs until `ends_at`, or is paused with `left` to go. An untimed step has neither."""

    length: Millis | None = None
    ends_at: Millis | None = None
    left: Millis | None = None
    paused: Pause | None = None

    def restart(self, now: Millis, seconds: float | None) -> None:
        self.length = None if seconds is None else round(seconds * 1000)
        self.ends_at, self.left = None, self.length
        if not self.paused:
            self.resume(now)

    def pause(self, now: Millis, reason: Pause) -> None:
        self.paused = reason
        if self.ends_at is not None:
            self.left, self.ends_at = max(0, self.ends_at - now), None

    def resume(self, now: Millis) -> None:
        self.paused = None
        if self.left is not None:
            self.ends_at, self.left = now + self.left, None

    def stop_idling(self, now: Millis) -> None:
        if self.paused == "idle":
            self.resume(now)

    def extend(self, extra: Millis) -> None:
        if self.ends_at is not None:
            self.ends_at += extra
        if self.left is not None:
            self.left += extra

    def obey(self, notice: Notice, now: Millis) -> None:
        """Follow a notice that is about time, and ignore any other."""
        match notice:
            case MoreTime(extra):
                self.extend(extra)
            case PauseChanged(paused=True):
                self.pause(now, "requested")
            case PauseChanged(paused=False):
                self.resume(now)


def with_time_to_type(seconds: int) -> int:
    """For a step in which people on a call must type."""
    return seconds * 3 // 2
