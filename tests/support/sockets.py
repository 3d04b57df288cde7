"""WebSocket clients of a real server."""

import itertools
import json
import socket
from copy import copy

import httpx
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from tests.support.house import bearer


def http_client(server, **options):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=30, **options)


def open_socket(server, path, **options):
    url = f"ws://127.0.0.1:{server.port}{path}"
    return connect(url, proxy=None, max_size=None, max_queue=None, close_timeout=1, **options)


def receive(wire, wanted=lambda frame: True):
    while not wanted(frame := json.loads(wire.recv(30))):
        pass
    return frame


def new_guest(http):
    return http.post("/api/live/guests").json()["token"]


class Host:
    """A guest in a new room of the live protocol."""

    def __init__(self, server, game="classic"):
        with http_client(server) as http:
            self.token, wanted = new_guest(http), {"name": "Ann", "game": game}
            made = http.post("/api/live/rooms", json=wanted, headers=bearer(self.token))
        self.code = made.json()["code"]
        self.path = f"/api/live/rooms/{self.code}/socket"
        self._server, self._ids = server, itertools.count()

    def __enter__(self):
        self.wire = open_socket(self._server, self.path).__enter__()
        self.wire.send(json.dumps({"type": "hello", "token": self.token}))
        self.first_update = receive(self.wire)
        self.room, self.view = self.first_update["room"], self.first_update["view"]
        return self

    def __exit__(self, *error):
        self.wire.close()

    def on_another_tab(self, token):
        other = copy(self)
        other.token = token
        return other

    def send(self, type, **fields):
        command = {"type": type, **fields}
        id = f"c{next(self._ids)}"
        self.wire.send(json.dumps({"type": "command", "id": id, "command": command}))

    def reply(self):
        while (frame := receive(self.wire))["type"] == "update":
            self.room, self.view = frame.get("room", self.room), frame.get("view", self.view)
        return frame

    def say(self, text):
        self.send("say", channel="room", text=text)
        assert self.reply()["type"] == "accepted"


class DeafClient(socket.socket):
    """A connection that is never read, which no client library will make."""

    def __init__(self, server):
        super().__init__()
        self.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.settimeout(30)
        self.connect(("127.0.0.1", server.port))

    def upgrade(self, path):
        self.sendall(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert self.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 101"

    def send_frame(self, frame, times=1):
        self.sendall(Frame(Opcode.TEXT, json.dumps(frame).encode()).serialize(mask=True) * times)
