"""The whole app in this process, on a fake clock and a fixed seed, with in-memory sockets."""

import asyncio
import itertools
import json
from collections import deque

import httpx
import msgspec

from parlour.clock import Clock
from parlour.people.accounts.passwords import Passwords
from parlour.server.app import Parlour, build_services
from parlour.settings import Settings
from parlour.storage.database import Database


class FakeClock:
    """The true time. The machine's wall clock is `wrong_by` ahead of it."""

    def __init__(self):
        self.now = 1_800_000_000_000
        self.wrong_by = 0

    def wall(self):
        return self.now + self.wrong_by

    def __call__(self):
        return self.now


class House:
    def __init__(self, url, **settings):
        self.settings = Settings(url, **{"host": "127.0.0.1", "rate_limits": False} | settings)
        self.clock = FakeClock()
        self.wires = []

    async def open(self):
        self.database = Database.open(self.settings.database)
        clock = Clock(self.clock.wall, self.clock)
        self.services = build_services(self.settings, self.database, clock, Passwords(4))
        self.rooms = self.services.rooms
        seeds = itertools.count()
        self.rooms.environment.new_seed = lambda: f"seed {next(seeds)}"
        self.app = Parlour(self.services)
        self.http = httpx.AsyncClient(
            transport=httpx.ASGITransport(self.app), base_url="http://parlour.test"
        )
        await self.rooms.wake_timed_rooms()
        return self

    async def close(self):
        for wire in list(self.wires):
            await wire.close()
        self.services.end_workers()
        self.database.close()

    async def crash_and_restart(self, seconds_down=0):
        """Nothing is said to the sockets or written on the way down."""
        for opened in self.rooms.in_memory.values():
            opened.listeners.clear()
            opened.is_closed = True
        await self.close()
        self.clock.now += seconds_down * 1000
        await self.open()

    async def __aenter__(self):
        return await self.open()

    async def __aexit__(self, *error):
        await self.close()

    async def wait(self, seconds):
        self.clock.now += round(seconds * 1000)
        await self.rooms.tick()
        await settle()

    async def call(self, method, url, body=None, token=None):
        """Gives a status and any JSON. For thousands of requests, on which `http` is too slow."""
        path, _, query = url.partition("?")
        sent = b"" if body is None else msgspec.json.encode(body)
        headers = {"Host": "parlour.test", "Content-Type": "application/json"}
        headers |= {"Content-Length": str(len(sent)), **(bearer(token) if token else {})}
        scope = {
            "type": "http",
            "scheme": "http",
            "method": method,
            "path": path,
            "raw_path": path.encode(),
            "query_string": query.encode(),
            "client": ("127.0.0.1", 5000),
            "headers": [(name.lower().encode(), text.encode()) for name, text in headers.items()],
        }
        inbox, outbox = asyncio.Queue(), asyncio.Queue()
        inbox.put_nowait({"type": "http.request", "body": sent})

        async def send(message):
            outbox.put_nowait(message)
            if message["type"] == "http.response.body" and not message.get("more_body"):
                inbox.put_nowait({"type": "http.disconnect"})

        await self.app(scope, inbox.get, send)
        start, *parts = (outbox.get_nowait() for _ in range(outbox.qsize()))
        reply = b"".join(part["body"] for part in parts)
        is_json = b"json" in dict(start["headers"]).get(b"content-type", b"")
        return start["status"], msgspec.json.decode(reply) if is_json else None

    async def guest(self):
        return (await self.http.post("/api/live/guests")).json()["token"]

    async def phone(self, code, token=None, browser=None):
        phone = Phone(self, code, token or await self.guest())
        phone.browser = browser
        await phone.connect()
        return phone

    async def party(self, names, game="classic", settings=None):
        """A room with a phone for each name. The first is the host's."""
        token = await self.guest()
        made = await self.http.post(
            "/api/live/rooms", json={"name": names[0], "game": game}, headers=bearer(token)
        )
        code = made.json()["code"]
        phones = [await self.phone(code, token)]
        for name in names[1:]:
            phones.append(await self.phone(code))
            await phones[-1].do("join", name=name)
        if settings is not None:
            await phones[0].do("configure", game=game, settings=settings)
        return phones


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


async def settle():
    """Let the sockets' writers run."""
    for _ in range(5):
        await asyncio.sleep(0)


class Wire:
    """A WebSocket into the app."""

    def __init__(self, house, path, on_frame=None, headers=()):
        self.frames = []
        self.closed = False
        self.reading = asyncio.Event()
        self.reading.set()
        self._house = house
        self._on_frame = on_frame
        self._unread = deque()
        self._arrived = asyncio.Event()
        self._inbox = asyncio.Queue()
        self._inbox.put_nowait({"type": "websocket.connect"})
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": path,
            "client": ("127.0.0.1", 5000),
            "headers": [(b"host", b"parlour.test"), *headers],
        }
        self._task = asyncio.create_task(self._run(scope))
        house.wires.append(self)

    def send(self, frame):
        text = frame if isinstance(frame, str) else json.dumps(frame)
        self._inbox.put_nowait({"type": "websocket.receive", "text": text})

    async def next(self, wanted=lambda frame: True):
        async with asyncio.timeout(20):
            while True:
                while self._unread:
                    if wanted(frame := self._unread.popleft()):
                        return frame
                assert not self.closed, f"closed after {self.frames[-1:]}"
                self._arrived.clear()
                await self._arrived.wait()

    async def close(self):
        self._inbox.put_nowait({"type": "websocket.disconnect"})
        await self._task
        self._house.wires.remove(self)
        await settle()

    async def _run(self, scope):
        await self._house.app(scope, self._inbox.get, self._receive)
        self.closed = True
        self._arrived.set()

    async def _receive(self, message):
        await self.reading.wait()
        if message["type"] == "websocket.send":
            self.frames.append(message["text"])
            self._unread.append(frame := json.loads(message["text"]))
            if self._on_frame:
                self._on_frame(frame)
            self._arrived.set()


class Phone:
    """A client of the live protocol, which keeps what the page would keep."""

    browser = None

    def __init__(self, house, code, token):
        self.house, self.code, self.token = house, code, token
        self.frames = []
        self._ids = itertools.count()

    async def connect(self):
        self.wire = Wire(self.house, f"/api/live/rooms/{self.code}/socket", self._take)
        known_as = {"browser": self.browser} if self.browser else {}
        self.wire.send({"type": "hello", "token": self.token, **known_as})
        first = await self.wire.next()
        await settle()
        return first

    async def reload(self):
        await self.wire.close()
        await self.connect()

    async def attempt(self, type, id=None, **fields):
        """Send a command. Gives the code of its refusal, or `None`."""
        id = id or f"c{next(self._ids)}"
        self.wire.send({"type": "command", "id": id, "command": {"type": type, **fields}})
        reply = await self.wire.next(lambda frame: frame["type"] != "update")
        await settle()
        return None if reply["type"] == "accepted" else reply["problem"]["code"]

    async def do(self, type, **fields):
        assert await self.attempt(type, **fields) is None, self.frames[-1]

    async def try_move(self, type, id=None, **fields):
        prompt = {"prompt": self.view["promptId"]} if "promptId" in self.view else {}
        move = {"type": type, **prompt, **fields}
        return await self.attempt("move", id, match=self.room["match"], move=move)

    async def move(self, type, **fields):
        assert await self.try_move(type, **fields) is None, self.frames[-1]

    def events(self, type):
        return [entry["event"] for entry in self.log if entry["event"]["type"] == type]

    def _take(self, frame):
        self.frames.append((self.house.clock.now, self.wire.frames[-1]))
        if frame["type"] == "update":
            for part in frame.keys() & {"you", "standing", "room", "view", "log"}:
                setattr(self, part, frame[part])
            self.log += frame.get("events", [])
