"""Real clients of four protocols, which play on through faults and note what was acknowledged."""

import asyncio
import itertools
import json
import secrets
import time
from collections import Counter, defaultdict

import httpx
from sqlalchemy import select
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from parlour.storage.engines import engine_for
from parlour.storage.tables import events, rooms
from tests.support.house import bearer

DECK = "plenty"
_PAUSE_SECONDS = 0.05
_PATIENCE_SECONDS = 30


class Unavailable(Exception):
    """The protocol's own refusal for a database that cannot be used."""


def write_deck(folder):
    (folder / f"{DECK}.csv").write_text("".join(f"card{n},hint\n" for n in range(5000)))


class Player:
    """Makes numbered moves, one at a time. Any other refusal, or a hang, ends the run."""

    resends = True

    def __init__(self, url):
        self.url, self.socket = url, None
        self.http = httpx.AsyncClient(base_url=url, trust_env=False, timeout=_PATIENCE_SECONDS)
        self.acknowledged, self.refusals = [], 0
        self.last_success_began_at = 0.0

    async def play(self, is_over):
        for number in itertools.count(1):
            while not await self._attempt(number) and self.resends:
                pass
            if is_over.is_set():
                return

    async def close(self):
        await self.hang_up()
        await self.http.aclose()

    async def hang_up(self):
        if self.socket:
            await self.socket.close()
        self.socket = None

    async def dial(self, path):
        await self.hang_up()
        address = self.url.replace("http", "ws", 1) + path
        self.socket = await connect(address, proxy=None, max_queue=None)

    async def ask(self, request, is_answer):
        """Gives the frames up to the answer."""
        await self.socket.send(json.dumps(request))
        frames = []
        while not (frames and is_answer(frames[-1])):
            frames.append(json.loads(await self.socket.recv()))
        return frames

    async def post(self, path, body=None):
        reply = await self.http.post(path, json=body)
        if reply.status_code == 503:
            raise Unavailable
        return reply.raise_for_status().content and reply.json()

    async def _attempt(self, number):
        await asyncio.sleep(_PAUSE_SECONDS)
        began_at = time.monotonic()
        async with asyncio.timeout(_PATIENCE_SECONDS):
            try:
                move = await self.move(number)
            except Unavailable:
                self.refusals += 1
                return False
            except (OSError, EOFError, WebSocketException, httpx.TransportError):
                await self.hang_up()
                return False
        self.acknowledged.append(move)
        self.last_success_began_at = began_at
        return True


class LivePlayer(Player):
    """Chats, and resends a line under the same id."""

    async def sit_down(self, code=None):
        self.name = secrets.token_hex(4)
        self.token = (await self.post("/api/live/guests"))["token"]
        self.http.headers.update(bearer(self.token))
        room = {"name": self.name, "game": "classic"}
        self.code = code or (await self.post("/api/live/rooms", room))["code"]
        await self._command("join", type="join", name=self.name)

    async def move(self, number):
        text = f"{self.name} {number}"
        await self._command(str(number), type="say", channel="room", text=text)
        return text

    async def visible_moves(self):
        return [entry["event"]["text"] for entry in (await self._greet())["log"]]

    async def _greet(self):
        await self.dial(f"/api/live/rooms/{self.code}/socket")
        (first,) = await self.ask({"type": "hello", "token": self.token}, bool)
        self._check(first)
        return first

    async def _command(self, id, **command):
        if self.socket is None:
            await self._greet()
        request = {"type": "command", "id": id, "command": command}
        self._check((await self.ask(request, lambda frame: frame["type"] != "update"))[-1])

    def _check(self, frame):
        if "problem" in frame:
            assert frame["problem"]["code"] == "storage-unavailable", frame
            raise Unavailable


class ClassicPlayer(Player):
    """Chats over REST. A request has no id, so one without an answer is not sent again."""

    resends = False

    async def sit_down(self):
        name = secrets.token_hex(4)
        account = {"username": name, "email": f"{name}@example.com", "password": "moonlit"}
        self.http.headers.update(bearer((await self.post("/api/auth/register", account))["token"]))
        self.code = (await self.post("/api/lobbies", {}))["lobbyCode"]

    async def move(self, number):
        await self.post(f"/api/lobbies/{self.code}/chat", {"content": str(number)})
        return str(number)

    async def visible_moves(self):
        reply = await self.http.get(f"/api/lobbies/{self.code}/chat")
        return [line["content"] for line in reply.raise_for_status().json()]


class BariPlayer(Player):
    """Scores Taboo cards for one turn of three minutes. A resend cites the same card."""

    async def sit_down(self):
        await self.dial("/lobby")
        rules = {"numTeams": 1, "turnDurationSec": 180, "wordSets": [DECK], "numTurns": 1}
        self.code = (await self._request("HOST", "taboo", rules, until="HOST-OKAY"))[-1][1]
        guesser = BariPlayer(self.url)
        guesser.code = self.code
        await self._join("ann")
        await guesser._join("bob")
        await guesser.ask(
            ["READY"], lambda frame: frame[0] == "PLAYER-STATUS" and frame[2]["ready"]
        )
        await self._request("READY", until="WAIT-FOR-KICKOFF")
        await self._request("KICKOFF", until="TURN")
        await guesser.close()

    async def move(self, number):
        try:
            if self.socket is None and number in await self.visible_moves():
                return number
            await self._request("COMPLETED", 1, number, until="SCORE")
        except Unavailable:
            await self.hang_up()  # Joining again tells whether the card was scored after all.
            raise
        return number

    async def visible_moves(self):
        turns = (frame for frame in await self._join("ann") if frame[0] == "TURN")
        return [word for _, _, word, card in turns if card["state"] == "COMPLETED"]

    async def _join(self, name):
        await self.dial(f"/{self.code}")
        return await self._request("JOIN", name, 0, until="JOIN-OKAY")

    async def _request(self, *request, until):
        refused = f"{request[0]}-BAD"
        frames = await self.ask(request, lambda frame: frame[0] in (until, refused))
        if frames[-1][0] == refused:
            assert "database" in frames[-1][1], frames[-1]
            raise Unavailable
        return frames


class AssistantPlayer(Player):
    """Runs a game in which nobody dies. A play has no id, so it reads the game after a failure."""

    async def sit_down(self):
        account = {"email": f"{secrets.token_hex(4)}@example.com", "password": "moonlit"}
        await self.post("/api/assistant/users", account)
        token = (await self.post("/api/assistant/users/login", account))["token"]
        self.http.headers.update(bearer(token))
        roles = ["werewolf", "guard", "villager", "villager"]
        game = {
            "players": [{"name": f"P{n}", "role": role} for n, role in enumerate(roles)],
            "options": {
                "roles": {"sheriff": {"isEnabled": False}, "guard": {"canProtectTwice": True}},
            },
        }
        self.game = await self.post("/api/assistant/games", game)
        self.code = self.game["_id"]

    async def move(self, number):
        game, self.game = self.game or await self._get(""), None
        if game["tick"] == number:
            waiting, ids = game["waiting"][0], [player["_id"] for player in game["players"]]
            play = {"source": waiting["for"], "action": waiting["to"]}
            if waiting["to"] == "vote":
                play["votes"] = [{"from": ids[0], "for": ids[1]}, {"from": ids[1], "for": ids[0]}]
            else:
                play["targets"] = [{"player": ids[2]}]
            game = await self.post(f"/api/assistant/games/{self.code}/play", play)
        self.game = game
        return number

    async def visible_moves(self):
        return [entry["tick"] for entry in await self._get("/history")]

    async def _get(self, path):
        reply = await self.http.get(f"/api/assistant/games/{self.code}{path}")
        if reply.status_code == 503:
            raise Unavailable
        return reply.raise_for_status().json()


async def seat_crowd(url, parties):
    """Each party is a live room of four, a classic lobby, a Taboo game and an Assistant's."""

    async def party():
        host, *guests = [LivePlayer(url) for _ in range(4)]
        others = [ClassicPlayer(url), BariPlayer(url), AssistantPlayer(url)]
        await asyncio.gather(*(player.sit_down() for player in (host, *others)))
        await asyncio.gather(*(guest.sit_down(host.code) for guest in guests))
        return [host, *guests, *others]

    seated = await asyncio.gather(*(party() for _ in range(parties)))
    return list(itertools.chain.from_iterable(seated))


async def audit(players, database_url):
    """Holds what the players were told, and what they see now, against the database's rows."""
    findings, stored = Counter(), _stored_moves(database_url)
    for player in players:
        findings["acknowledged"] += len(player.acknowledged)
        findings["refused"] += player.refusals
        findings["lost"] += len(set(player.acknowledged) - set(stored[player.code]))
        visible = await player.visible_moves()  # The live protocol shows only the latest chat.
        findings["disagreeing"] += visible != stored[player.code][-len(visible) :]
    for code in {player.code for player in players}:
        findings["doubled"] += len(stored[code]) - len(set(stored[code]))
    return findings


def _stored_moves(database_url):
    engine, moves = engine_for(database_url), defaultdict(list)
    bodies = select(rooms.c.code, events.c.body).join(events, events.c.room_id == rooms.c.id)
    with engine.connect() as connection:
        for code, body in connection.execute(bodies.order_by(events.c.seq)):
            match json.loads(body):
                case {"type": "said", "text": move} | {"type": "card-resolved", "word": move}:
                    moves[code].append(move)
                case {"type": "outcome", "tick": move}:
                    moves[code].append(move)
    engine.dispose()
    return moves
