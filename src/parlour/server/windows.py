"""An event loop for Windows whose listener outlives a connection that is reset.

asyncio's own closes the listener for good if one accept fails (python/cpython#93821).
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

_PAUSE_SECONDS = 0.005


class _PatientProactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
        return asyncio.ensure_future(self._accept_one_that_stays(listener))

    async def _accept_one_that_stays(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(_PAUSE_SECONDS)


def new_event_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.ProactorEventLoop(_PatientProactor())
    loop.set_exception_handler(_report_unless_reset)
    return loop


def _report_unless_reset(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """asyncio reports a failed accept, and a failure to close a reset socket, as its own fault."""
    error = context.get("exception")
    is_accepting = "accept_coro" in repr(context.get("future"))
    if not (isinstance(error, ConnectionError) or (isinstance(error, OSError) and is_accepting)):
        loop.default_exception_handler(context)
