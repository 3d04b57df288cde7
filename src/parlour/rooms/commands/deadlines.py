"""Commands that fire a game's deadline, or extend it after an outage."""

from parlour.clock import SECOND
from parlour.games.interface import Millis, MoreTime, TimeUp
from parlour.rooms.draft import Draft

OUTAGE_GRACE = 30 * SECOND


def make_up_for_outage(draft: Draft, deadline: Millis | None, outage_ended_at: Millis) -> None:
    """Nobody loses a turn because the server or its database was down."""
    if deadline is not None and deadline <= outage_ended_at:
        draft.notify(MoreTime(draft.now + OUTAGE_GRACE - deadline))


def fire_if_due(draft: Draft) -> None:
    deadline = draft.game.deadline(draft.state) if draft.room.is_playing else None
    if deadline is not None and deadline <= draft.now:
        draft.notify(TimeUp())
