"""A WebSocket with a bounded outbox, so that no reader can stall a room."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from parlour.api.asgi import WRITE_NOW, Receive, Scope, Send
from parlour.api.rate_limits import FrameBudget
from parlour.storage.errors import StorageError

MAX_WAITING_BYTES = 1 << 20

NORMAL_CLOSURE = 1000
POLICY_VIOLATION = 1008
MESSAGE_TOO_BIG = 1009
TRY_AGAIN_LATER = 1013

OnFrame = Callable[[str | bytes], Awaitable[None]]
OnOpen = Callable[[], Awaitable[None]]


class Socket:
    def __init__(self, scope: Scope, receive: Receive, send: Send, budget: FrameBudget) -> None:
        connection = scope.get("extensions", {}).get(WRITE_NOW, {})
        self._write_now, self._note_queued = connection.get("write"), connection.get("queued")
        self.budget = budget
        self._receive = receive
        self._send = send
        self._outbox: list[bytes] = []
        """Not a deque, which takes most of a KiB even while it is empty."""
        self._waiting_bytes = 0
        self._largest_batch = 0
        """Added to the outbox's limit, because one whole log may be larger than the limit."""
        self._close_code: int | None = None
        self._handling = asyncio.Lock()
        """Held while a frame is handled, so that closing never cuts a command short."""
        self._wake: asyncio.Future[None] | None = None
        self._writer: asyncio.Task[None] | None = None

    def send(self, *frames: bytes) -> None:
        """Queue frames of UTF-8. A reader who has fallen too far behind is dropped instead."""
        if self._close_code is not None or not frames:
            return
        is_idle = self._wake is not None and not self._wake.done()
        if is_idle and self._write_now and self._write_now(frames):
            return
        if self._waiting_bytes - self._largest_batch > MAX_WAITING_BYTES:
            self._drop()
            return
        size = sum(map(len, frames))
        self._largest_batch = max(size, self._largest_batch) if self._outbox else size
        self._waiting_bytes += size
        self._outbox += frames
        if self._note_queued:
            self._note_queued(size)
        self._wake_writer()

    def close(self, code: int = NORMAL_CLOSURE) -> None:
        """Close after the frames that are already queued."""
        if self._close_code is None:
            self._close_code = code
            self._wake_writer()

    async def turn_away(self, reason: bytes) -> None:
        """Accept, send the reason and close. A browser cannot read why a handshake was refused."""
        self.send(reason)
        self.close(POLICY_VIOLATION)
        await self._receive()
        await self._send({"type": "websocket.accept"})
        await self._write()

    async def serve(self, on_frame: OnFrame, on_open: OnOpen | None = None) -> None:
        """Accept the socket and handle its frames, one at a time, until either side closes it."""
        await self._receive()
        await self._send({"type": "websocket.accept"})
        reader = asyncio.create_task(self._read(on_frame, on_open))
        self._writer = asyncio.create_task(self._write())
        try:
            await asyncio.wait([reader, self._writer], return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._drop()
            async with self._handling:
                reader.cancel()
        if reader.done() and not reader.cancelled():
            reader.result()

    async def _read(self, on_frame: OnFrame, on_open: OnOpen | None) -> None:
        if on_open:
            async with self._handling:
                try:
                    await on_open()
                except StorageError:
                    self.close(TRY_AGAIN_LATER)
        while (message := await self._receive())["type"] == "websocket.receive":
            self.budget.count_frame()
            if self.budget.is_flooded:
                self.close(POLICY_VIOLATION)
            if self._close_code is None:
                text = message.get("text")
                async with self._handling:
                    await on_frame(message["bytes"] if text is None else text)

    async def _write(self) -> None:
        # The server raises one of these once either side has closed the socket.
        with suppress(OSError, RuntimeError):
            while self._outbox or self._close_code is None:
                if not self._outbox:
                    self._wake = asyncio.get_running_loop().create_future()
                    await self._wake
                    continue
                frame = self._outbox.pop(0)
                self._waiting_bytes -= len(frame)
                await self._send({"type": "websocket.send", "text": frame.decode()})
            await self._send({"type": "websocket.close", "code": self._close_code})

    def _wake_writer(self) -> None:
        if self._wake and not self._wake.done():
            self._wake.set_result(None)

    def _drop(self) -> None:
        self._close_code = self._close_code or NORMAL_CLOSURE
        self._outbox.clear()
        if self._writer:
            self._writer.cancel()
