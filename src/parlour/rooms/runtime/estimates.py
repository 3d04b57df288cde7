"""A game's estimate of its next match, worked out in another process so that no room waits."""

import pickle
from collections.abc import Callable

from parlour.games.structs import Message
from parlour.workers.pool import Workers
from parlour.workers.turns import Turns

_REMEMBERED = 256


class Estimates:
    def __init__(self) -> None:
        self._known: dict[tuple[int, bytes], Message] = {}
        """By room, because a quick answer would confirm a guess at another room's secret cast."""
        self._turns = Turns(at_once=1, most_for_one=4, most_in_all=500)
        self.workers = Workers(at_once=1, seconds=60)

    async def of(self, room_id: int, asker: str, work: Message | Callable[[], Message]) -> Message:
        if isinstance(work, Message):
            return work
        question = room_id, pickle.dumps(work)
        if question not in self._known:
            async with self._turns.take(room_id, asker):
                if question not in self._known:
                    self._known[question] = await self.workers.run(work)
        estimate = self._known[question]
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
        return estimate
