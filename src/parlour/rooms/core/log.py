"""A room's events in memory, and which old ones make way; see docs/operators/limits.md.

Each kind of event has a budget of its own for each audience. So chat cannot push the story of a
game out, and what a viewer may not read never changes what they may.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence

from parlour.rooms.core.events import SAID
from parlour.storage.rooms import ROOM_WIDE, Event

MOST_STORY_BYTES = 1024 * 1024
MOST_CHAT_BYTES = 512 * 1024
MOST_NOTICE_BYTES = 32 * 1024

_BYTES_AROUND_AN_EVENT = 200
_CHECKPOINT_DISCOUNT = 8
"""A checkpoint is never sent to a viewer, so it may be larger."""
_KEPT_AFTER_A_CUT = 0.75
"""Viewers are sent the whole log after a cut, so cuts must be rare."""

_Pool = tuple[int, str, bytes]
SubjectOf = Callable[[Event], Hashable | None]


class Log(list[Event]):
    """Oldest first. Only `add` keeps its sizes right."""

    __slots__ = ("_sizes", "bytes")

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._sizes = Counter[_Pool]()
        self.bytes = 0
        self.add(events)

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            self.append(event)
            self._sizes[_pool_of(event)] += _size_of(event)
            self.bytes += _BYTES_AROUND_AN_EVENT + len(event.body) + len(event.checkpoint or b"")

    def overflow(
        self, news: Sequence[Event], leaving: Collection[int], subject_of: SubjectOf
    ) -> list[Event]:
        """The events that must go to make room for the news, beside those that are leaving."""
        added = Counter[_Pool]()
        for event in news:
            added[_pool_of(event)] += _size_of(event)
        dropped = []
        for pool, size in added.items():
            if self._sizes[pool] + size > (budget := _budget_of(pool)):
                staying = [e for e in self if _pool_of(e) == pool and e.seq not in leaving]
                dropped += _cut(staying, int(budget * _KEPT_AFTER_A_CUT) - size, subject_of)
        return dropped


def _cut(events: list[Event], most_bytes: int, subject_of: SubjectOf) -> list[Event]:
    """First go those that are neither the first nor the last on their subject, then the oldest."""
    by_subject = defaultdict(list)
    for event in events:
        by_subject[subject_of(event) or event.seq].append(event)
    dropped = {event.seq: event for same in by_subject.values() for event in same[1:-1]}
    rest = [event for event in events if event.seq not in dropped]
    excess = sum(map(_size_of, rest)) - most_bytes
    # The first checkpoint stays, so that a game can always be taken back to its start.
    for event in rest[1:] if rest and rest[0].checkpoint else rest:
        if excess > 0:
            dropped[event.seq], excess = event, excess - _size_of(event)
    return list(dropped.values())


def _pool_of(event: Event) -> _Pool:
    type_tag, _, _ = event.body[:40].partition(b",")
    return event.match, event.audience, type_tag


def _budget_of(pool: _Pool) -> int:
    match, _, type_tag = pool
    if type_tag == SAID:
        return MOST_CHAT_BYTES
    return MOST_NOTICE_BYTES if match == ROOM_WIDE else MOST_STORY_BYTES


def _size_of(event: Event) -> int:
    checkpoint = len(event.checkpoint or b"") // _CHECKPOINT_DISCOUNT
    return _BYTES_AROUND_AN_EVENT + len(event.body) + checkpoint
