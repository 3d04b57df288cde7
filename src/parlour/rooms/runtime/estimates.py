"""A game's estimate of its next match, worked out in a process of its own so that no room waits."""

import asyncio
import os
import pickle
import sys
from collections.abc import Sequence
from typing import Any

from parlour.games.abilities import WithBots
from parlour.games.interface import Entrant, Refusal
from parlour.games.structs import Message

WORKER_FLAG = "--estimate"
_REMEMBERED = 256
_MOST_WAITING = 8
_TIME_LIMIT_SECONDS = 60


class Estimates:
    def __init__(self) -> None:
        self._known: dict[tuple[int, bytes], bytes] = {}
        """By room, because a quick answer would confirm a guess at another room's secret cast."""
        self._one_at_a_time = asyncio.Lock()
        self._waiting = 0

    async def of(
        self, room_id: int, game: WithBots[Any], settings: Message, entrants: Sequence[Entrant]
    ) -> Message:
        seats = [Entrant(entrant.seat, entrant.is_host) for entrant in entrants]
        question = room_id, pickle.dumps((game, settings, seats))
        if question not in self._known:
            await self._work_out(question)
        estimate: Message = pickle.loads(self._known[question])
        return estimate

    async def _work_out(self, question: tuple[int, bytes]) -> None:
        if self._waiting >= _MOST_WAITING:
            raise Refusal("too-many-requests")
        self._waiting += 1
        try:
            async with self._one_at_a_time:
                if question not in self._known:
                    answer = await _ask_a_child(question[1])
                    if len(self._known) >= _REMEMBERED:
                        del self._known[next(iter(self._known))]
                    self._known[question] = answer
        finally:
            self._waiting -= 1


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
