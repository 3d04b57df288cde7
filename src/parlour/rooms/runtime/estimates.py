"""A game's estimate of its next match, worked out in a process of its own so that no room waits."""

import asyncio
import os
import pickle
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

from parlour.games.abilities import WithBots
from parlour.games.interface import Entrant, Refusal
from parlour.games.structs import Message

WORKER_FLAG = "--estimate"
_REMEMBERED = 256
_MOST_WAITING_FOR_A_ROOM = 4
_MOST_WAITING = 500
_TIME_LIMIT_SECONDS = 60


class Estimates:
    def __init__(self) -> None:
        self._known: dict[tuple[int, bytes], bytes] = {}
        """By room, because a quick answer would confirm a guess at another room's secret cast."""
        self._turns = WeakValueDictionary[object, asyncio.Lock]()
        self._waiting: list[int] = []

    async def of(
        self,
        room_id: int,
        asker: str,
        game: WithBots[Any],
        settings: Message,
        entrants: Sequence[Entrant],
    ) -> Message:
        seats = [Entrant(entrant.seat, entrant.is_host) for entrant in entrants]
        question = room_id, pickle.dumps((game, settings, seats))
        if question not in self._known:
            async with self._turn(room_id, asker):
                if question not in self._known:
                    self._known[question] = await _ask_a_child(question[1])
        estimate: Message = pickle.loads(self._known[question])
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
        return estimate

    @asynccontextmanager
    async def _turn(self, room_id: int, asker: str) -> AsyncIterator[None]:
        """One at a time. A room has one place in the queue, and so has an asker's address."""
        waiting = self._waiting
        if waiting.count(room_id) >= _MOST_WAITING_FOR_A_ROOM or len(waiting) >= _MOST_WAITING:
            raise Refusal("too-many-requests")
        room, address, node = (
            self._turns.setdefault(key, asyncio.Lock()) for key in (room_id, asker, None)
        )
        waiting.append(room_id)
        try:
            async with room, address, node:
                yield
        finally:
            waiting.remove(room_id)


async def _ask_a_child(question: bytes) -> bytes:
    pipe = asyncio.subprocess.PIPE
    # In a bundle, `sys.executable` is Parlour itself.
    arguments = [WORKER_FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", __name__]
    child = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdin=pipe, stdout=pipe
    )
    try:
        answer, _ = await asyncio.wait_for(child.communicate(question), _TIME_LIMIT_SECONDS)
    finally:
        if child.returncode is None:
            child.kill()
    if child.returncode:
        raise RuntimeError(f"an estimate failed with status {child.returncode}")
    return answer


def answer_the_parent() -> None:
    if sys.platform != "win32":
        os.nice(10)
    game, settings, entrants = pickle.load(sys.stdin.buffer)
    pickle.dump(game.estimate(settings, entrants), sys.stdout.buffer)


if __name__ == "__main__":
    answer_the_parent()
