"""The narrated introduction. It takes up the start of the step in which people see their cards."""

from collections.abc import Collection

from parlour.games.interface import Millis, Notice, PauseChanged
from parlour.games.structs import Message
from parlour.games.timer import Timer
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.rulesets import WOLF_ROLES

SECONDS = 45


class Introduction(Message):
    """All of it is public."""

    timer: Timer
    wolves: int | None
    """How many were dealt. `None` if the cast is secret."""

    def left(self, now: Millis) -> Millis:
        ends_at = self.timer.ends_at
        return (self.timer.left or 0) if ends_at is None else max(0, ends_at - now)

    def obey(self, notice: Notice, now: Millis) -> None:
        """It stops with a pause. Added time is for the cards."""
        if isinstance(notice, PauseChanged) and self.left(now):
            self.timer.obey(notice, now)


def begin(step_timer: Timer, public_roles: Collection[Role] | None, now: Millis) -> Introduction:
    timer = Timer()
    timer.restart(now, SECONDS)
    step_timer.extend(SECONDS * 1000)
    wolves = None if public_roles is None else sum(role in WOLF_ROLES for role in public_roles)
    return Introduction(timer, wolves)
