"""A room's log as the chat messages of the classic API."""

import re
from bisect import insort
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
from parlour.storage.rooms import ROOM_WIDE, Event

CHANNEL_NAMES = {EVERYONE: "SYSTEM", DAY: "DAY", WOLVES: "NIGHT_WOLVES", SEATED: "LOBBY"}

_FIRST_TIME = 10**11
"""A `since` this large or larger is a time. A smaller one is a message id."""


class _Entry(NamedTuple):
    at: int
    audience: Audience
    message: ChatMessage


class _Transcript:
    """Clients poll for it, so each event is read only once. `ending` is the game's last news."""

    def __init__(self, names: list[str], ending: Event | None) -> None:
        self.entries: list[_Entry] = []
        self._names, self._ending = names, ending
        self._events_read = self._last_even_id = self._last_id = 0
        self._has_begun = False

    def catch_up(self, opened: OpenRoom) -> None:
        for event in opened.log[self._events_read :]:
            for user, name, text in self._lines(opened, event):
                message_id = self._next_id(event, opened.room.created_at)
                channel, sent_at = CHANNEL_NAMES[event.audience], opened.date_of(event.at)
                date = iso_date(sent_at)
                message = ChatMessage(message_id, user, name, channel, text, date, date)
                entry = _Entry(sent_at, event.audience, message)
                insort(self.entries, entry, key=lambda each: each.message.id)
            self._events_read += 1

    def _lines(self, opened: OpenRoom, event: Event) -> list[tuple[int, str, str]]:
        if _is_news(event):
            victory = opened.state.village.victory if event == self._ending else None
            news = [] if self._has_begun else [announcements.START]
            news += announcements.lines(decode(event.body, PublicEvent), self._names, victory)
            self._has_begun = True
            return [(0, "System", line) for line in news]
        if event.audience == EVERYONE or event.audience not in CHANNEL_NAMES:
            return []
        said = decode(event.body, Said)
        return [(said.user or 0, said.name, said.text)]

    def _next_id(self, event: Event, created_at: int) -> int:
        """Ids come from the time, because gaps in a count would betray the wolves' chat.

        The wolves' messages get odd ids and all others even ones, so theirs change no public id.
        """
        earliest = 2 * (event.at - created_at + 1)
        if event.audience == WOLVES:
            message_id = max(self._last_id + 1, earliest) | 1
        else:
            message_id = self._last_even_id = max(self._last_even_id + 2, earliest)
        self._last_id = max(self._last_id, message_id)
        return message_id


_TRANSCRIPT = Memo[_Transcript]()


def readable(opened: OpenRoom, audiences: set[Audience], since: str) -> list[ChatMessage]:
    if not re.fullmatch(r"[0-9]{1,30}", since):
        raise Refusal("bad-request", field="since")
    after = int(since)
    return [
        message
        for at, audience, message in _entries(opened)
        if audience in audiences and (message.id if after < _FIRST_TIME else at) > after
    ]


def _entries(opened: OpenRoom) -> list[_Entry]:
    room, names = opened.room, [seat.name for seat in opened.room.seats]
    is_won = room.match is not None and opened.state.village.victory is not None
    ending = next(filter(_is_news, reversed(opened.log)), None) if is_won else None
    inputs = room.match is None, room.cuts_to_the_log, names, ending
    transcript = _TRANSCRIPT.get(opened.cache, inputs, lambda: _Transcript(names, ending))
    transcript.catch_up(opened)
    return transcript.entries


def _is_news(event: Event) -> bool:
    return event.audience == EVERYONE and event.match != ROOM_WIDE
