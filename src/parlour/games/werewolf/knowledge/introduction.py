"""The introduction. People read it at their own pace, in the step in which they see their cards."""

from collections.abc import Collection

from parlour.games.interface import Millis, Notice, PauseChanged
from parlour.games.structs import Message
from parlour.games.timer import Timer
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.rulesets import WOLF_ROLES

SECONDS = 45
SECONDS_A_SPECIAL_ROLE = 8


class Introduction(Message):
    """All of it is public."""

    timer: Timer
    """The step's extra time, in which a TV tells it. It has no length if nobody is new."""
    wolves: int | None
    """How many were dealt. `None` if the cast is secret."""

    def left(self, now: Millis) -> Millis:
        ends_at = self.timer.ends_at
        return (self.timer.left or 0) if ends_at is None else max(0, ends_at - now)

    def obey(self, notice: Notice, now: Millis) -> None:
        """It stops with a pause. Added time is for the cards."""
        if isinstance(notice, PauseChanged) and self.left(now):
            self.timer.obey(notice, now)


def begin(
    step_timer: Timer, public_roles: Collection[Role] | None, now: Millis, *, is_anyone_new: bool
) -> Introduction:
    timer = Timer()
    if is_anyone_new:
        special = set(public_roles or ()) - {Role.VILLAGER, Role.WEREWOLF}
        seconds = SECONDS + SECONDS_A_SPECIAL_ROLE * len(special)
        timer.restart(now, seconds)
        step_timer.extend(seconds * 1000)
    wolves = None if public_roles is None else sum(role in WOLF_ROLES for role in public_roles)
    return Introduction(timer, wolves)
