"""A room's log as the chat messages of the classic API."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from parlour.api.classic import announcements
from parlour.api.classic.shapes import ChatMessage
from parlour.clock import iso_date
from parlour.games.interface import EVERYONE, Audience, Refusal
from parlour.games.memo import Memo
from parlour.games.werewolf.knowledge.audiences import DAY, WOLVES
from parlour.games.werewolf.timed.events import PublicEvent
from parlour.rooms.core.codec import decode
from parlour.rooms.core.events import SEATED, Said
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.storage.rooms import ROOM_WIDE

CHANNEL_NAMES = {EVERYONE: "SYSTEM", DAY: "DAY", WOLVES: "NIGHT_WOLVES", SEATED: "LOBBY"}

_FIRST_TIME = 10**11
"""A `since` this large or larger is a time. A smaller one is a message id."""


class _Entry(NamedTuple):
    at: int
    audience: Audience
    message: ChatMessage


_ENTRIES = Memo[list[_Entry]]()


def readable(opened: OpenRoom, audiences: set[Audience], since: str) -> list[ChatMessage]:
    if not re.fullmatch(r"[0-9]{1,30}", since):
        raise Refusal("bad-request", field="since")
    after = int(since)
    entries = _ENTRIES.get(
        opened.cache, opened.revision, lambda: sorted(_entries(opened), key=lambda e: e.message.id)
    )
    return [
        message
        for at, audience, message in entries
        if audience in audiences and (message.id if after < _FIRST_TIME else at) > after
    ]


def _entries(opened: OpenRoom) -> Iterator[_Entry]:
    """Ids come from the time, because gaps in a count would betray the wolves' chat.

    The wolves' messages get odd ids and all others even ones, so theirs never change a public id.
    """
    names, last_even, last = [seat.name for seat in opened.room.seats], 0, 0
    public = [e for e in opened.log if e.audience == EVERYONE and e.match != ROOM_WIDE]
    for event in opened.log:
        if event.audience not in CHANNEL_NAMES:
            continue
        if event.audience == EVERYONE and event.match == ROOM_WIDE:
            continue
        if event.audience == EVERYONE:
            victory = opened.state.village.victory if event is public[-1] else None
            news = [announcements.START] * (event is public[0])
            news += announcements.lines(decode(event.body, PublicEvent), names, victory)
            spoken = [(0, "System", line) for line in news]
        else:
            said = decode(event.body, Said)
            spoken = [(said.user or 0, said.name, said.text)]
        sent_at = opened.date_of(event.at)
        channel, date = CHANNEL_NAMES[event.audience], iso_date(sent_at)
        for user, name, text in spoken:
            earliest = 2 * (event.at - opened.room.created_at + 1)
            if event.audience == WOLVES:
                message_id = max(last + 1, earliest) | 1
            else:
                message_id = last_even = max(last_even + 2, earliest)
            last = max(last, message_id)
            message = ChatMessage(message_id, user, name, channel, text, date, date)
            yield _Entry(sent_at, event.audience, message)
