"""A house that times what is asked of it, and files it under the route that answered."""

import asyncio
import time
from collections import defaultdict
from contextlib import contextmanager
from typing import NamedTuple, get_args

from msgspec import Raw, json

from parlour.api.bari import requests
from parlour.api.live.commands import RoomCommand
from tests.support.house import House, Phone, Wire, settle

WELCOME_KEY, OPERATOR = "key", "operator:password"


class Case(NamedTuple):
    route: str
    scene: str


class TimedHouse(House):
    def __init__(self, url, scale, rounds):
        super().__init__(url, welcome_key=WELCOME_KEY, operator=OPERATOR)
        self.scale, self.rounds = scale, range(rounds)
        self.samples = defaultdict(list)
        self._scene, self._seconds, self._sent = None, time.process_time, 0

    async def open(self):
        await super().open()
        self._parlour, self.app = self.app, self._serve
        self._parlour.prepare()
        self.http._transport.app = self.app
        return self

    def routes(self):
        """All that the app serves, but for what Litestar adds below `openapi.json`."""
        every = (route for app in self._parlour._apps.values() for route in app.routes)
        http = (route for route in every if "/openapi.json/" not in route.path)
        return {
            *(f"{m} {r.path_format}" for r in http for m in r.methods - {"OPTIONS", "HEAD"}),
            *(command.__struct_config__.tag for command in get_args(RoomCommand)),
            *requests.IN_THE_LOBBY,
            *requests.IN_A_ROOM,
        }

    @contextmanager
    def timing(self, scene="", seconds=time.process_time):
        """Only what happens in here counts. Work in another process needs the wall clock."""
        before, self._scene, self._seconds = (self._scene, self._seconds), scene, seconds
        yield
        self._scene, self._seconds = before

    def untimed(self):
        return self.timing(None)

    def stopwatch(self):
        """Starts one. Call the result with the route's name to stop it."""
        began, sent = self._seconds(), self._sent

        def stop(route):
            sample = (self._seconds() - began) * 1000, self._sent - sent
            if self._scene is not None:
                self.samples[Case(route, self._scene)].append(sample)

        return stop

    async def ask(self, method, path, body=None, token=None, expect=(200, 204)):
        status, reply = await self.call(method, path, body, token)
        assert status in expect, (method, path, status, reply)
        return reply

    async def phone(self, code, token=None):
        phone = QuietPhone(self, code, token or await self.guest())
        await phone.connect()
        return phone

    async def close_sockets(self):
        for wire in list(self.wires):
            await wire.close()

    async def _serve(self, scope, receive, send):
        async def count(message):
            self._sent += len(message.get("text") or message.get("body") or "")
            await send(message)

        stop = self.stopwatch()
        await self._parlour(scope, receive, count)
        if scope["type"] == "http":
            await settle()  # What it sends to the room's phones is part of its cost.
            stop(f"{scope['method']} {scope['path_template']}")


class QuietPhone(Phone):
    """It decodes a part of an update only when asked, or sixty would cost more than the server."""

    async def connect(self):
        stop = self.house.stopwatch()
        self.wire = _QuietWire(self.house, f"/api/live/rooms/{self.code}/socket")
        self.wire.send({"type": "hello", "token": self.token})
        await self.wire.has_update.wait()
        await settle()
        stop("hello")

    async def do(self, type, **fields):
        stop = self.house.stopwatch()
        refusal = await self.attempt(type, **fields)
        stop(type)
        assert refusal is None, (type, refusal)

    async def move(self, type, **fields):
        await self.do("move", match=self.room["match"], move={"type": type, **fields})

    def __getattr__(self, part):
        return json.decode(self.wire.parts[part])


class _QuietWire(Wire):
    def __init__(self, house, path):
        super().__init__(house, path)
        self.parts, self.has_update = {}, asyncio.Event()

    async def _receive(self, message):
        if message.get("text", "").startswith('{"type":"update"'):
            self.parts |= json.decode(message["text"], type=dict[str, Raw])
            self.has_update.set()
        else:
            await super()._receive(message)
