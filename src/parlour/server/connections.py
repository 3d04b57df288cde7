"""uvicorn's protocols, with bounds on what they would buffer, and a quicker way to send."""

import asyncio
import struct
from collections.abc import Sequence
from typing import Any

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from parlour.api.asgi import WRITE_NOW
from parlour.api.rate_limits import address_of
from parlour.server.connection_limits import HttpConnections, UnreadOutput

SECONDS_FOR_A_REQUEST = 20
SLOWEST_BYTES_A_SECOND = 10_000
"""A request gets a second more for each such part of its body."""
MAX_HEAD_BYTES = 64 * 1024
MOST_PIPELINED = 100
MOST_UNREAD_PONGS = 100
MOST_FRAGMENTS = 1000


class HttpConnection(HttpToolsProtocol):
    _head_bytes = _body_bytes = 0
    _being_answered: RequestResponseCycle | None = None
    _patience: asyncio.TimerHandle | None = None
    """Runs until a request has arrived whole. Between requests, uvicorn has a timer of its own."""

    def __init__(self, others: HttpConnections, unread: UnreadOutput, **options: Any) -> None:
        super().__init__(**options)
        self._others, self._unread = others, unread

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._others.add(transport, address_of({"client": self.client}))
        self._expect_a_request()

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        self._unset_keepalive_if_required()
        self._expect_a_request()
        while data:
            data = self._parse(data)
        if len(self.pipeline) > MOST_PIPELINED:
            self.transport.abort()
        elif self._head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_message_begin(self) -> None:
        self._expect_a_request()
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._head_bytes, self._body_bytes = 0, self._body_bytes + len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._stop_expecting()
        super().on_message_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._unread.add(self.transport, self.transport.get_write_buffer_size())

    def resume_writing(self) -> None:
        super().resume_writing()
        self._unread.clear(self.transport)

    def connection_lost(self, exc: Exception | None) -> None:
        # With pipelined requests, uvicorn marks only the last as disconnected. The one that is
        # being answered would then fail when it writes.
        if cycle := self._being_answered:
            cycle.disconnected = True
            cycle.message_event.set()
        self._being_answered = None
        self._stop_counting()
        super().connection_lost(exc)

    def _parse(self, data: bytes) -> bytes:
        """Gives what must be parsed again.

        The parser skips the body of a request for an upgrade, such as Java's to `h2c`. So that
        request is put back together without its `Upgrade` header.
        """
        try:
            self.parser.feed_data(data)
        except HttpParserError:
            self.logger.warning(complaint := "Invalid HTTP request received.")
            self.send_400_response(complaint)
        except HttpParserUpgrade as upgrade:
            if self._get_upgrade() == b"websocket":
                self._stop_counting()
                self.handle_websocket_upgrade()
            elif self._should_upgrade():
                start = b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)
                headers = [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
                self.parser = HttpRequestParser(self)
                return b"\r\n".join([start, *headers, b"", data[upgrade.args[0] :]])
        return b""

    def _should_upgrade(self) -> bool:
        """uvicorn starts no work on such a request."""
        return any(name == b"upgrade" for name, _ in self.headers)

    def _expect_a_request(self) -> None:
        if self._patience is None:
            self._patience = self.loop.call_later(SECONDS_FOR_A_REQUEST, self._lose_patience)

    def _lose_patience(self) -> None:
        earned, self._body_bytes = self._body_bytes / SLOWEST_BYTES_A_SECOND, 0
        if self.flow.read_paused and not self.pipeline:  # A file is waiting for its turn.
            earned += SECONDS_FOR_A_REQUEST
        if earned:
            self._patience = self.loop.call_later(earned, self._lose_patience)
        else:
            self.transport.abort()

    def _stop_expecting(self) -> None:
        if self._patience:
            self._patience.cancel()
        self._patience, self._body_bytes = None, 0

    def _stop_counting(self) -> None:
        self._stop_expecting()
        self._others.remove(self.transport)
        self._unread.clear(self.transport)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._being_answered = cycle
        super()._start_asgi_task(cycle, app)


class SocketConnection(WebSocketsSansIOProtocol):
    """Limits pings and fragments, which the app's own limits never see."""

    _unread_pongs = 0

    def __init__(self, unread: UnreadOutput, **options: Any) -> None:
        super().__init__(**options)
        self._unread = unread

    def pause_writing(self) -> None:
        super().pause_writing()
        self._note_unread(self.transport.get_write_buffer_size())

    def resume_writing(self) -> None:
        super().resume_writing()
        self._unread.clear(self.transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._unread.clear(self.transport)
        super().connection_lost(exc)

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
        self.scope["extensions"][WRITE_NOW] = {
            "write": self._write_now,
            "queued": self._note_unread,
        }
        await super().run_asgi()

    def _write_now(self, frames: Sequence[bytes]) -> bool:
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if not (is_open and self.writable.is_set()):
            return False
        self.transport.write(b"".join(map(_text_frame, frames)))
        return True

    def _note_unread(self, size: int) -> None:
        if not (self.writable.is_set() or self.transport.is_closing()):
            self._unread.add(self.transport, size)


def _text_frame(text: bytes) -> bytes:
    """As RFC 6455 lays it out. The library takes longer over this than a move's rules do."""
    if len(text) < 126:
        return struct.pack("!BB", 0x81, len(text)) + text
    if len(text) < 2**16:
        return struct.pack("!BBH", 0x81, 126, len(text)) + text
    return struct.pack("!BBQ", 0x81, 127, len(text)) + text
