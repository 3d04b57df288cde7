"""uvicorn's protocols, with bounds on what they would buffer, and a quicker way to send."""

from collections.abc import Sequence
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from parlour.api.asgi import WRITE_NOW

MAX_HEAD_BYTES = 64 * 1024
MOST_PIPELINED = 100
MOST_UNREAD_PONGS = 100
MOST_FRAGMENTS = 1000


class HttpConnection(HttpToolsProtocol):
    _head_bytes = 0
    _being_answered: RequestResponseCycle | None = None

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if len(self.pipeline) > MOST_PIPELINED:
            self.transport.abort()
        elif self._head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        # With pipelined requests, uvicorn marks only the last as disconnected. The one that is
        # being answered would then fail when it writes.
        if cycle := self._being_answered:
            cycle.disconnected = True
            cycle.message_event.set()
        self._being_answered = None
        super().connection_lost(exc)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._being_answered = cycle
        super()._start_asgi_task(cycle, app)


class SocketConnection(WebSocketsSansIOProtocol):
    """Limits pings and fragments, which the app's own limits never see."""

    _unread_pongs = 0

    def handle_ping(self) -> None:
        self._unread_pongs = 0 if self.writable.is_set() else self._unread_pongs + 1
        if self._unread_pongs > MOST_UNREAD_PONGS:
            self.transport.abort()
        elif not self.transport.is_closing():
            super().handle_ping()

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) >= MOST_FRAGMENTS:
            self.transport.abort()
        else:
            super().handle_cont(event)

    async def run_asgi(self) -> None:
        self.scope["extensions"][WRITE_NOW] = {"write": self._write_now}
        await super().run_asgi()

    def _write_now(self, frames: Sequence[str]) -> bool:
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if not (is_open and self.writable.is_set()):
            return False
        wire = [Frame(Opcode.TEXT, frame.encode()).serialize(mask=False) for frame in frames]
        self.transport.write(b"".join(wire))
        return True
