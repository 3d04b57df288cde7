"""Bare HTTP and WebSocket clients, cheap enough for one core to drive ten thousand players."""

import asyncio
import struct

import msgspec

encode, decode = msgspec.json.encode, msgspec.json.decode


class Http:
    def __init__(self, port):
        self._port = port
        self._writer = None

    async def raw(self, call, body=None, token=""):
        if self._writer is None or self._reader.at_eof():
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        data = b"" if body is None else encode(body)
        headers = f"host: 127.0.0.1\r\nauthorization: Bearer {token}\r\ncontent-length: {len(data)}"
        self._writer.write(f"{call} HTTP/1.1\r\n{headers}\r\n\r\n".encode() + data)
        head = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0] or 0)
        reply = await self._reader.readexactly(length)
        assert head[9:10] == b"2", f"{call}: {head[9:12]} {reply[:200]}"
        return reply

    async def json(self, call, body=None, token=""):
        return decode(await self.raw(call, body, token) or b"null")

    def close(self):
        if self._writer:
            self._writer.close()


class WebSocket(asyncio.Protocol):
    """Hands each text frame to `on_frame`."""

    @classmethod
    async def open(cls, port, path, on_frame):
        loop = asyncio.get_running_loop()
        transport, self = await loop.create_connection(cls, "127.0.0.1", port)
        self.on_frame, self._transport, self._opened = on_frame, transport, loop.create_future()
        self._buffer = b""
        transport.write(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        await self._opened
        return self

    def send(self, message):
        self._write(0x81, encode(message))

    def close(self):
        self._transport.close()

    def data_received(self, data):
        data = self._buffer + data
        if not self._opened.done():
            if b"\r\n\r\n" not in data:
                self._buffer = data
                return
            data = data.partition(b"\r\n\r\n")[2]
            self._opened.set_result(None)
        while len(data) >= 2:
            width = {126: 2, 127: 8}.get(data[1], 0)
            end = 2 + width + (int.from_bytes(data[2 : 2 + width]) if width else data[1])
            if len(data) < end:
                break
            kind, payload, data = data[0], data[2 + width : end], data[end:]
            if kind == 0x81:
                self.on_frame(payload)
            elif kind == 0x89:
                self._write(0x8A, payload)
        self._buffer = data

    def _write(self, kind, payload):
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else struct.pack("!BH", 0xFE, size)
        self._transport.write(bytes([kind]) + length + bytes(4) + payload)  # A mask of zeros.


class Countdown:
    """Lets a room wait until each of its players has had a frame."""

    def expect(self, frames):
        self._left, self._done = frames, asyncio.get_running_loop().create_future()
        return self._done

    def tick(self):
        self._left -= 1
        if self._left == 0 and not self._done.done():
            self._done.set_result(None)
