"""Commands that fire a game's deadline, or put it off after an outage."""

from parlour.games.interface import Millis, MoreTime, TimeUp
from parlour.rooms.core.draft import Draft


def put_off(draft: Draft, extra: Millis) -> None:
    if extra:
        draft.notify(MoreTime(extra))


def fire_if_due(draft: Draft) -> None:
    deadline = draft.game.deadline(draft.state) if draft.room.is_playing else None
    if deadline is not None and deadline <= draft.now:
        draft.notify(TimeUp(is_deadline=True))
